/** A websocket that reopens by itself and notices when it has gone silent. */

/** @import {Command} from "../common/types.js" */

const HEARTBEAT_MS = 20_000;
const ANSWER_TIMEOUT_MS = 6_000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 5_000;

/**
 * @template Message
 * @typedef {object} ConnectionEvents
 * @property {() => void} [opened] Anything sent before this may have been lost.
 * @property {() => void} [closed]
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
  #url;
  #events;

  isOpen = false;

  /**
   * @param {string} path
   * @param {ConnectionEvents<Message>} events
   */
  constructor(path, events) {
    this.#url = location.origin.replace(/^http/, "ws") + path;
    this.#events = events;
    addEventListener("online", () => this.#check());
    addEventListener("offline", () => this.#check());
    document.addEventListener("visibilitychange", () => document.hidden || this.#check());
    // An open socket would keep the page out of the back/forward cache.
    addEventListener("pagehide", () => this.#drop());
    addEventListener("pageshow", (event) => event.persisted && this.#check());
    this.#open();
  }

  /** @param {Command} command */
  send(command) {
    if (!this.isOpen) return;
    this.#socket?.send(JSON.stringify(command));
    this.#expectAnswer();
  }

  #open() {
    const socket = (this.#socket = new WebSocket(this.#url));
    socket.onclose = () => this.#drop();
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    this.#expectAnswer();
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
    else this.#open();
  }

  #expectAnswer() {
    if (this.#awaitsAnswer) return;
    this.#awaitsAnswer = true;
    // The timeout grows with each failure, or a slow link might never connect.
    this.#after(ANSWER_TIMEOUT_MS * Math.min(1 + this.#failures, 3), () => this.#drop());
  }

  #drop() {
    if (!this.#socket) return;
    this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = undefined;
    this.isOpen = this.#awaitsAnswer = false;
    const pause = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LONGEST_RETRY_MS);
    // Jitter keeps a restarted server from meeting every player at the same moment.
    this.#after(pause * (0.5 + Math.random() / 2), () => this.#open());
    this.#events.closed?.();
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
