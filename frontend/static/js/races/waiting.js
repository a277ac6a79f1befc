/** Keeps a player present in a lobby during a solo game, and takes them to the race. */

import { Countdown } from "../common/countdown.js";
import { find, onActions, setText } from "../common/dom.js";
import { _ } from "../common/language.js";
import { toast } from "../common/toast.js";
import { Connection } from "../live/connection.js";
import { avatar } from "../players/avatar.js";
import { tryRace } from "./api.js";
import { describeWait, isolated } from "./text.js";
import { forgetLobby, warmUpPath } from "./warm_up.js";

/** @import {Race, Refusal} from "../common/types.js" */

const AVATARS_SHOWN = 4;

/** @param {string} code */
export function waitAtTable(code) {
  const bar = find("#waiting");
  const countdown = new Countdown((seconds) =>
    setText("#waiting p", seconds ? _("The race starts in %(seconds)s.", { seconds }) : _("Go!")),
  );
  /** @type {string[] | undefined} */
  let names;

  function stop() {
    forgetLobby();
    countdown.stop();
    bar.hidden = true;
  }

  /** @param {Race} race */
  function show(race) {
    const mine = race.players.find((racer) => racer.mine);
    if (!mine || race.status !== "waiting") {
      stop();
      if (race.game && mine?.status === "playing") location.assign(`/game/${race.game}`);
      else if (names && !mine) toast(_("You are no longer in the race’s lobby."));
      names = undefined;
      return;
    }
    const others = race.players.filter((racer) => !racer.mine);
    const newcomer = others.find(
      (racer) => names && others.length > names.length && !names.includes(racer.player),
    );
    if (newcomer) toast(_("%(name)s has joined the race.", { name: isolated(newcomer.player) }));
    names = others.map((racer) => racer.player);

    const seats = race.players.slice(-AVATARS_SHOWN).map((racer) => avatar(racer.avatar, "small"));
    find("#waiting-seats").replaceChildren(...seats);
    find("a", bar).setAttribute("href", `/race/${code}`);
    find("#next-deal").setAttribute("href", warmUpPath(race));
    find("[data-do=start-race]").hidden =
      !mine.host || race.starts_at !== null || !others.some((racer) => racer.present);
    countdown.stop();
    if (race.starts_at && !race.dealing) countdown.to(race.starts_at, race.now);
    else setText("#waiting p", describeWait(race));
    bar.hidden = false;
  }

  onActions({ "start-race": () => tryRace(`/${code}/start`) });
  new Connection(`/ws/races/${code}`, {
    closed: (trouble) =>
      trouble === "not_found" ? stop() : setText("#waiting p", _("Reconnecting to the lobby…")),
    received: (/** @type {Race | Refusal} */ message) => message.type === "race" && show(message),
  });
}
