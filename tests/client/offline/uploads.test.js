import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";

import { freshDeals, putBack } from "../../../frontend/static/js/offline/deals.js";
import { readGame, storeGame, uploadedAs } from "../../../frontend/static/js/offline/games.js";
import {
  followTable,
  translateGames,
  uploadGames,
} from "../../../frontend/static/js/offline/uploads.js";
import { dealOf, emptyStorage, openTab } from "./device.js";

const GREETING = { deals: [], main: [], recent: [] };
const refusal = (code) => Response.json({ code, message: "No" }, { status: 400 });

globalThis.document = { cookie: "csrftoken=x" };
beforeEach(emptyStorage);

/** Returns the logs that are sent. */
function serve(t, answer, greet = () => Response.json(GREETING)) {
  const logs = [];
  t.mock.timers.enable({ apis: ["setTimeout"] });
  t.mock.method(globalThis, "fetch", async (path, { body }) =>
    path.endsWith("deals") ? greet() : answer(logs.push(JSON.parse(body).log)),
  );
  return logs;
}

test("a move that another tab makes during an upload is sent too", async (t) => {
  const { play } = openTab();
  const logs = serve(t, async (count) => {
    if (count === 1) await play("undo");
    return Response.json({ game: "code" });
  });
  await play("d");
  await uploadGames();
  assert.deepEqual(logs, ["d", "d undo"]);
  assert.deepEqual([readGame("key"), uploadedAs("key")], [undefined, "code"]);
});

for (const code of ["illegal", "too_large", "stale", "forbidden"]) {
  test(`a game that is refused as ${code} stays, and is not sent again`, async (t) => {
    const logs = serve(t, () => refusal(code));
    await openTab().play("d");
    await uploadGames();
    await uploadGames();
    assert.deepEqual([logs, readGame("key").refusal], [["d"], "No"]);
  });
}

for (const code of ["unavailable", "rate_limited"]) {
  test(`a game is sent again after ${code}`, async (t) => {
    serve(t, (count) => (count === 1 ? refusal(code) : Response.json({ game: "code" })));
    await openTab().play("d");
    await uploadGames();
    await uploadGames();
    assert.equal(uploadedAs("key"), "code");
  });
}

test("a fault of the cookies is not held against a game", async (t) => {
  const forbidden = () => refusal("forbidden");
  const logs = serve(t, forbidden, forbidden);
  await openTab().play("d");
  await uploadGames();
  assert.deepEqual([logs, readGame("key").refusal], [[], undefined]);
});

test("a player who never stops is held for the second answer", async (t) => {
  const { local, play } = openTab();
  let isHeld = false;
  const logs = serve(t, async () => {
    if (!isHeld) await play("d");
    return Response.json({ game: "code" });
  });
  await new Promise((released) =>
    followTable(local, () => {
      isHeld = true;
      return released;
    }),
  );
  assert.deepEqual([logs, uploadedAs("key")], [["", "d"], "code"]);
  await new Promise(setImmediate);
});

test("a deal that goes online before its first move is not dealt as new again", async (t) => {
  serve(t, () => Response.json({ game: "code" }));
  putBack(dealOf("1"));
  followTable(openTab().local);
  while (!uploadedAs("key")) await new Promise(setImmediate);
  assert.deepEqual(freshDeals("golf"), []);
});

test("a change of language renews a game's title and its refusal", async (t) => {
  t.mock.method(globalThis, "fetch", async () => Response.json({ title: "New" }));
  await openTab().play("d");
  storeGame({ ...readGame("key"), language: "de", refusal: "Nein" });
  await translateGames();
  assert.deepEqual([readGame("key").summary.title, readGame("key").refusal], ["New", undefined]);
});
