/** Answers a table's commands as the server would, from a game that is stored on this device. */

import { messageOf } from "../common/api.js";
import { LANGUAGE, _ } from "../common/language.js";
import { putBack } from "./deals.js";
import { LocalGame, RuleError } from "./engine/game.js";
import { readGame, storeGame } from "./games.js";

/** @import {Command, OpenDeal, Refusal, State, Variant} from "../common/types.js" */
/** @import {StoredGame} from "./games.js" */

const AUTO = "*";
const wordsOf = (/** @type {string} */ log) => log.split(" ").filter(Boolean);
const goesOnFrom = (/** @type {string} */ log, /** @type {string} */ start) =>
  start === "" || `${log} `.startsWith(`${start} `);

/** What a state says of a game that no server has seen. Its empty code marks it as local. */
const UNSENT = {
  type: /** @type {const} */ ("state"),
  game: "",
  deal: "",
  clean: false,
  costs: {},
  solver_opens_at: null,
  day: null,
  race: null,
  tournament: null,
  watchable: false,
  challenge: null,
  par: null,
};

/** Fires "stored" after each try to store, and "forked" if two tabs moved in the same instant. */
export class LocalServer extends EventTarget {
  #variant;
  #engine;
  /** A version counts the log's words and no pause, so it is the same after the upload. */
  #version = 0;

  /** @type {(message: State | Refusal) => void} */
  listener = () => {};
  /** False while the storage refuses the latest moves. */
  isStored = true;

  /**
   * Throws if the stored log cannot be played.
   * @param {Variant} variant
   * @param {OpenDeal} deal
   * @param {string} key
   */
  constructor(variant, deal, key) {
    super();
    this.#variant = variant;
    this.#engine = new LocalGame(variant, deal);
    const clock = { seconds: 0, movedAt: null, paused: false };
    /** @type {StoredGame} */
    this.game = readGame(key) ?? { key, deal, log: "", ...clock, summary: this.#summary() };
    this.#catchUp();
    const cards = Object.values(this.state.piles).flat();
    if (!cards.every((card) => typeof card === "string")) throw new Error("The log is damaged");
  }

  /** @returns {State} */
  get state() {
    const { deal, seconds, movedAt, paused } = this.game;
    return {
      ...UNSENT,
      ...this.#engine.view,
      version: this.#version,
      number: deal.number,
      winnable: deal.difficulty !== null,
      difficulty: deal.difficulty,
      seconds,
      moved_at: movedAt,
      paused,
    };
  }

  /**
   * The move is stored before this returns, and so before the table shows it.
   * @param {Command} command
   */
  send(command) {
    this.readStorage();
    this.#tell({ ...this.#answer(command), reply_to: command.id });
  }

  /** Takes over what another tab has stored. */
  readStorage() {
    const [stored, { log }] = [readGame(this.game.key), this.game];
    if (!stored || !this.isStored || JSON.stringify(stored) === JSON.stringify(this.game)) return;
    if (goesOnFrom(stored.log, log)) {
      this.game = stored;
      this.#catchUp();
      this.#tell(this.state);
    } else if (goesOnFrom(log, stored.log)) {
      this.store({ refusal: stored.refusal }); // The other tab had not seen the last move.
    } else {
      this.dispatchEvent(new Event("forked"));
    }
  }

  /** @param {Partial<StoredGame>} changes */
  store(changes) {
    this.game = { ...this.game, ...changes };
    this.isStored = storeGame(this.game);
    this.dispatchEvent(new Event("stored"));
  }

  /** @param {State | Refusal} message A session takes no answer while it is still sending. */
  #tell(message) {
    queueMicrotask(() => this.listener(message));
  }

  #catchUp() {
    for (const word of wordsOf(this.game.log).slice(this.#version)) {
      this.#engine.replay(word.replace(AUTO, ""), word.startsWith(AUTO));
      this.#version++;
    }
  }

  /**
   * @param {Command} command
   * @returns {State | Refusal}
   */
  #answer({ version, do: action, auto }) {
    const { log, deal } = this.game;
    if (action === "pause" || action === "resume") {
      this.store(this.#clockNow(action === "pause"));
      return this.state;
    }
    if (version !== this.#version) {
      const message = _("The game has moved on since then, perhaps in another tab");
      return { type: "error", code: "stale", message };
    }
    try {
      this.#engine.play(action, auto);
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      return { type: "error", code: error.code, message: messageOf(error) };
    }
    if (this.#version++ === 0) putBack({ ...deal, isPlayed: true });
    const longer = `${log} ${auto ? AUTO : ""}${action}`.trim();
    this.store({
      log: longer,
      summary: this.#summary(),
      language: LANGUAGE,
      ...this.#clockNow(false),
    });
    return this.state;
  }

  /** @param {boolean} paused */
  #clockNow(paused) {
    const [{ seconds, movedAt }, now] = [this.game, Date.now() / 1000];
    const gap = Math.min(Math.max(now - (movedAt ?? now), 0), this.#variant.max_gap_seconds);
    return { seconds: seconds + gap, movedAt: paused ? null : now, paused };
  }

  #summary() {
    const { status, score, moves } = this.#engine.view;
    return { title: this.#variant.title, status, score, moves, at: Date.now() };
  }
}
