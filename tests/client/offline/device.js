/** A browser's storage, and a small deal of Golf, for tests of the offline modules. */

import { LocalServer } from "../../../frontend/static/js/offline/local_server.js";
import { RULES, table } from "../support.js";

export class Storage {
  #isFull = false;
  fill(isFull = true) {
    this.#isFull = isFull;
  }
  getItem(name) {
    return Object.hasOwn(this, name) ? this[name] : null;
  }
  setItem(name, text) {
    if (this.#isFull) throw new Error("The quota has been exceeded");
    this[name] = text;
  }
  removeItem(name) {
    delete this[name];
  }
}

export function emptyStorage() {
  Object.defineProperty(globalThis, "localStorage", { value: new Storage(), configurable: true });
}

const { golf } = RULES;

export const dealOf = (number) => ({
  variant: "golf",
  number,
  difficulty: null,
  opening: table(golf, { w: "5S", t1: "9C 6H", t2: "8D 7C" }, golf.variant.stock),
  drawn: Array.from({ length: golf.variant.stock }, (_, n) => `${"5678"[n % 4]}${"SHCD"[n >> 2]}`),
});

/** A tab with a game open. `play` resolves to the answer. */
export function openTab(key = "key") {
  const local = new LocalServer(golf.variant, dealOf("1"), key);
  const heard = [];
  local.listener = (message) => heard.push(message);
  async function play(action, more) {
    local.send({ id: action, version: local.state.version, do: action, ...more });
    await Promise.resolve();
    return heard.at(-1);
  }
  return { local, play };
}
