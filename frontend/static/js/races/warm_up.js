/** "Play while you wait": the link to it, and which lobby this tab is waiting in. */

const KEY = "patience-hall.lobby";
const DEAL_NUMBERS = 999_999;

/**
 * A numbered deal is practice, so a game that the race cuts short costs no rating.
 * @param {{code: string, variant: string}} race
 */
export const warmUpPath = ({ code, variant }) =>
  `/play/${variant}/${1 + Math.floor(Math.random() * DEAL_NUMBERS)}?lobby=${code}`;

/** The race's code. The tab keeps it, because the address becomes that of the game. */
export function awaitedLobby() {
  const code = new URLSearchParams(location.search).get("lobby")?.match(/^\w+$/)?.[0];
  try {
    if (code) sessionStorage.setItem(KEY, code);
    return sessionStorage.getItem(KEY) ?? undefined;
  } catch {
    return code; // Storage is blocked, so the wait lasts for this page only.
  }
}

export function forgetLobby() {
  try {
    sessionStorage.removeItem(KEY);
  } catch {
    // As above.
  }
}
