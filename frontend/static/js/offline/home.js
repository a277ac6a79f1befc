/** The offline home page. It also stands in for every page that needs the server. */

import { showWhen } from "../common/conditions.js";
import "../site.js";
import { showChoices } from "./choices.js";
import { leftGame } from "./offers.js";
import { openOutbox } from "./outbox.js";
import "./settings.js";

const REST_MS = 3000;
const PROBE_TIMEOUT_MS = 2500; // As in worker.js, or a slow link would reload for ever.

const { pathname } = location;
const game = pathname.match(/^\/game\/(\w+)$/)?.[1];
const isStandIn = pathname !== "/offline";

/** @param {boolean} isOnline */
function show(isOnline) {
  const hasDeals = showChoices();
  showWhen(document, {
    offline: !isOnline,
    online: isOnline,
    game,
    "other-page": isStandIn && !game && pathname !== "/",
    deals: hasDeals,
    "no-deals": !hasDeals,
  });
}

const isServerUp = () =>
  fetch("/api/me", { signal: AbortSignal.timeout(PROBE_TIMEOUT_MS) }).then(
    (response) => response.ok,
    () => false,
  );

async function watchServer() {
  const isUp = await isServerUp();
  if (isUp && isStandIn) return location.reload();
  show(isUp);
  setTimeout(watchServer, REST_MS);
}

if (game) leftGame(game);
show(false);
openOutbox();
setTimeout(watchServer, isStandIn ? REST_MS : 0);
