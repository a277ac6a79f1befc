/** A websocket that reopens by itself, notices when it has gone silent, and finds out why. */

import { call, codeOf } from "../common/api.js";

/** @import {Command} from "../common/types.js" */

const HEARTBEAT_MS = 20_000;
const ANSWER_TIMEOUT_MS = 6_000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 5_000;
/** This many sockets in a row that fail right after a good probe are no coincidence. */
const FAILURES_THAT_BLAME_SOCKETS = 3;

/**
 * @typedef {"offline" | "sockets" | "forbidden" | "not_found"} Trouble
 *   "sockets" means that HTTP works and websockets do not. The last two are the API's refusals.
 */

/**
 * @template Message
 * @typedef {object} ConnectionEvents
 * @property {() => void} [opened] Anything sent before this may have been lost.
 * @property {(trouble: Trouble) => void} [closed] Also called after each failed try.
 * @property {(message: Message) => void} received
 */

/** @template Message */
export class Connection {
  /** @type {WebSocket | undefined} */
  #socket;
  /** The next retry, heartbeat or deadline: only one of them is ever due. */
  #timer = 0;
  #awaitsAnswer = false;
  #failures = 0;
  #probes = 0;
  #goodProbesInARow = 0;
  #hasReportedSockets = false;
  #url;
  #probePath;
  #events;

  isOpen = false;

  /**
   * @param {string} path
   * @param {ConnectionEvents<Message>} events
   */
  constructor(path, events) {
    this.#url = location.origin.replace(/^http/, "ws") + path;
    // The API's route for the same game, race or deal.
    this.#probePath = path.replace("/ws/", "/api/").replace(/\/deals\/.*/, "$&/leaderboard");
    this.#events = events;
    for (const name of ["online", "offline", "focus"]) addEventListener(name, () => this.#check());
    document.addEventListener("visibilitychange", () => document.hidden || this.#check());
    document.addEventListener("resume", () => this.#check()); // The browser had frozen the tab.
    // An open socket would keep the page out of the back/forward cache.
    addEventListener("pagehide", () => this.#socket && this.#fail());
    addEventListener("pageshow", (event) => event.persisted && this.#check());
    this.#open();
  }

  /** @param {Command} command */
  send(command) {
    if (!this.isOpen) return;
    this.#socket?.send(JSON.stringify(command));
    this.#expectAnswer();
  }

  /**
   * Close, and try again only when the player returns to the tab, perhaps logged in again.
   * @param {Trouble} trouble
   */
  suspend(trouble) {
    clearTimeout(this.#timer);
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
      this.#socket.close();
    }
    this.#socket = undefined;
    this.isOpen = this.#awaitsAnswer = false;
    this.#events.closed?.(trouble);
  }

  /** It grows with each failure, or a slow link might never connect. */
  get #timeout() {
    return ANSWER_TIMEOUT_MS * Math.min(1 + this.#failures, 3);
  }

  get #areSocketsFailing() {
    return this.#goodProbesInARow >= FAILURES_THAT_BLAME_SOCKETS;
  }

  #open() {
    const socket = (this.#socket = new WebSocket(this.#url));
    socket.onopen = () => (this.#goodProbesInARow = 0);
    socket.onclose = () => this.#fail();
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    this.#expectAnswer();
  }

  /**
   * Asks over HTTP first. A failed socket never says why it failed, and Firefox delays each new
   * one for longer, up to a minute.
   */
  async #reopen() {
    clearTimeout(this.#timer);
    const probe = ++this.#probes;
    const reports = this.#areSocketsFailing && !this.#hasReportedSockets;
    this.#hasReportedSockets ||= reports;
    const path = this.#probePath + (reports ? "?sockets=failing" : ""); // For the server's log.
    const code = await call(path, undefined, this.#timeout).then(
      () => "ok",
      (error) => codeOf(error) || "unavailable",
    );
    if (probe !== this.#probes) return; // A later probe has taken over.
    this.#goodProbesInARow = code === "ok" ? this.#goodProbesInARow + 1 : 0;
    if (code === "unavailable") this.#fail();
    else if (code === "not_found") this.suspend(code);
    else this.#open(); // A socket that is forbidden opens, and says so.
  }

  /** @param {Message} message */
  #receive(message) {
    this.#awaitsAnswer = false;
    this.#after(HEARTBEAT_MS, () => this.#check());
    if (!this.isOpen) {
      this.isOpen = true;
      this.#failures = 0;
      this.#events.opened?.();
    }
    this.#events.received(message);
  }

  #check() {
    if (this.#socket) this.send({ id: "heartbeat", version: 0, do: "sync" });
    else void this.#reopen();
  }

  #expectAnswer() {
    if (this.#awaitsAnswer) return;
    this.#awaitsAnswer = true;
    this.#after(this.#timeout, () => this.#fail());
  }

  #fail() {
    this.suspend(this.#areSocketsFailing ? "sockets" : "offline");
    const pause = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LONGEST_RETRY_MS);
    // Jitter keeps a restarted server from meeting every player at the same moment.
    this.#after(pause * (0.5 + Math.random() / 2), () => void this.#reopen());
  }

  /**
   * @param {number} delay
   * @param {() => void} action
   */
  #after(delay, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delay);
  }
}
