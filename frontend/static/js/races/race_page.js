/** A race's page: its lobby, its live standings, and its result. */

import { showWhen } from "../common/conditions.js";
import { Countdown } from "../common/countdown.js";
import { find, findAll, onActions, pageData, setText } from "../common/dom.js";
import { formatClock } from "../common/format.js";
import { _, ngettext } from "../common/language.js";
import { Connection } from "../live/connection.js";
import { showOnline } from "../live/offline_notice.js";
import "../site.js";
import { enterRace, fetchChart, tryRace } from "./api.js";
import { chartKey, scoreChart } from "./chart.js";
import { ALONE_MS, isAlone, isQuickRace, wasPlayedOut } from "./computers.js";
import { rosterRow } from "./roster.js";
import { MAX_PLAYERS, describeLobby, describeOutcome } from "./text.js";
import { forgetLobby, warmUpPath } from "./warm_up.js";

/** @import {Race, Refusal} from "../common/types.js" */

/** The visitor's own last race, if this one is a rematch that began without them. */
const earlierRace = new URLSearchParams(location.search).get("after")?.match(/^\w+/)?.[0];

/** @type {Race} */
let race = pageData("setup");
let hasChart = false;
let hasWaited = false;
let clockSetAt = 0;
const countdown = new Countdown((seconds) => {
  if (race.status === "waiting") setText("#countdown", seconds || _("Go!"));
  else setText("#time-left", _("%(time)s left", { time: formatClock(seconds) }));
});

/** @param {Race} next */
function show(next) {
  if (next.now < race.now) return; // An HTTP answer older than the last socket message.
  const isNews = next.now !== clockSetAt; // An old message would set the countdown back.
  [race, clockSetAt] = [next, next.now];
  const mine = race.players.find((racer) => racer.mine);
  if (race.game && mine?.status === "playing") return location.replace(`/game/${race.game}`);

  const isOpen = race.starts_at === null;
  const isOver = race.status === "finished";
  const hasRoom = isOpen && race.players.length < MAX_PLAYERS;
  const conditions = {
    open: isOpen,
    joinable: hasRoom && !mine,
    joined: isOpen && mine,
    hosting: isOpen && mine?.host,
    adding: hasRoom && mine?.host && (!isQuickRace(race) || (hasWaited && isAlone(race))),
    delayed: race.players.some((racer) => racer.computer && !racer.present),
    "played-out": wasPlayedOut(race),
    starting: race.status === "waiting" && !isOpen && !race.dealing,
    waiting: race.status === "waiting",
    begun: race.status !== "waiting",
    running: race.status === "running",
    over: isOver,
    raced: isOver && mine,
    seated: mine,
    late: earlierRace && !mine && !isOpen && !isOver,
    missed: earlierRace && !mine && isOver,
  };
  showWhen(find("main"), conditions);
  const seats = Math.max(race.starts_with ?? MAX_PLAYERS, race.players.length);
  const taken = race.players.length;
  setText(
    "#seat-count",
    ngettext("%(taken)s of %(count)s seat taken", "%(taken)s of %(count)s seats taken", seats, {
      taken,
    }),
  );
  const free = isOpen ? seats - taken : 0;
  findAll("#free-seats li").forEach((seat, index) => (seat.hidden = index >= free));
  setText("#race-status", race.status === "waiting" ? describeLobby(race) : describeOutcome(race));
  setText("[data-do=rematch] span", race.rematch ? _("Join the rematch") : _("Rematch"));
  find("[data-do=start]").ariaDisabled = String(
    !race.players.some((racer) => racer.present && !racer.mine),
  );
  find("[data-deal-link]").setAttribute("href", `/deal/${race.deal}`);
  const rows = race.players.map((racer) => rosterRow(race, racer));
  const roster = find("#roster");
  if (rows.map((row) => row.outerHTML).join("") !== roster.innerHTML)
    roster.replaceChildren(...rows);

  const moment = race.status === "waiting" ? race.starts_at : race.ends_at;
  if (moment && !isOver && isNews) countdown.to(moment, race.now);
  if (isOver && !hasChart) void drawChart();
}

async function drawChart() {
  hasChart = true;
  const { lines } = await fetchChart(race.code).catch(() => ({ lines: undefined }));
  hasChart = Boolean(lines);
  if (!lines) return;
  const frame = find("#chart");
  const seconds = Number(race.ends_at) - Number(race.starts_at);
  const computers = race.players.filter((racer) => racer.computer);
  find("#chart-key").replaceChildren(...chartKey(computers));
  new ResizeObserver(() =>
    frame.replaceChildren(scoreChart(lines, seconds, frame.clientWidth, computers)),
  ).observe(frame);
}

onActions({
  // Reload, because the socket was opened before this visitor had a seat or a session.
  join: async () => (await tryRace(`/${race.code}/join`)) && location.reload(),
  leave: async () => (await tryRace(`/${race.code}/leave`)) && location.assign("/races"),
  start: async () => show((await tryRace(`/${race.code}/start`)) ?? race),
  "add-computer": async () => {
    const level = Number(/** @type {HTMLSelectElement} */ (find("#level")).value);
    show((await tryRace(`/${race.code}/computers`, { level })) ?? race);
  },
  "remove-computer": async ({ dataset }) =>
    show((await tryRace(`/${race.code}/computers/remove`, { player: dataset.name })) ?? race),
  rematch: () =>
    enterRace(`/${race.players.some((racer) => racer.mine) ? race.code : earlierRace}/rematch`),
});

forgetLobby();
find("#warm-up").setAttribute("href", warmUpPath(race));
show(race);
setTimeout(() => {
  hasWaited = true;
  show(race);
}, ALONE_MS);
new Connection(`/ws/races/${race.code}`, {
  opened: () => showOnline(true),
  closed: (trouble) => showOnline(false, trouble),
  received: (/** @type {Race | Refusal} */ message) => message.type === "race" && show(message),
});
