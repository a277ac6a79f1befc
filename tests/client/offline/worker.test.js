import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";

const SOURCE = new URL("../../../frontend/static/js/offline/worker.js", import.meta.url);
const PAGES = { home: "/kept/home", "table/golf": "/kept/table", "rules/golf": "/kept/rules" };
const OWN = { "Content-Security-Policy": "default-src 'none'" };
const HURRY = 100; // The worker's waits are this many times shorter.

const after = (ms, value) => new Promise((resolve) => setTimeout(resolve, ms / HURRY, value));
const echo = async (address) => new Response(address);

/** The worker, with its caches in a map and `network.answer` for a network. */
function startWorker() {
  const [stored, listeners, network] = [new Map(), {}, { answer: echo }];
  const caches = {
    open: async (name) => ({
      put: stored.set(name, new Map()).get(name).set.bind(stored.get(name)),
    }),
    delete: async (name) => stored.delete(name),
    match: async (address, { cacheName }) => stored.get(cacheName)?.get(address)?.clone(),
  };
  const self = {
    release: { id: "1.en", files: ["/static/1/a.js"], pages: PAGES, firstGame: "golf" },
    addEventListener: (name, listener) => (listeners[name] = listener),
    skipWaiting: () => {},
  };
  const fetch = (request, { signal } = {}) =>
    Promise.race([
      network.answer(request.url ?? request),
      ...(request === "/robots.txt" ? [signal.then(() => Promise.reject(new Error("Late")))] : []),
    ]);
  const clock = { setTimeout: (run, ms) => after(ms).then(run), AbortSignal: { timeout } };
  runInNewContext(readFileSync(SOURCE, "utf8"), { self, caches, fetch, URL, ...clock });
  const install = () => new Promise((waitUntil) => listeners.install({ waitUntil }));
  async function open(path) {
    const request = { method: "GET", mode: "navigate", url: `https://hall.test${path}` };
    const event = { request, waitUntil: () => {} };
    return (await new Promise((respondWith) => listeners.fetch({ ...event, respondWith }))).text();
  }
  return { stored, network, install, open };
}

const timeout = (ms) => ms < 10_000 && after(ms);

async function installed(answer) {
  const worker = startWorker();
  await worker.install();
  worker.network.answer = answer;
  return worker;
}

test("one missing file leaves no cache", async () => {
  const { network, install, stored } = startWorker();
  network.answer = async (path) => new Response("", { status: path === "/kept/home" ? 404 : 200 });
  await assert.rejects(install(), /404/);
  assert.equal(stored.size, 0);
});

test("each address gets its own stand-in", async () => {
  const { open } = await installed(() => Promise.reject(new Error("No network")));
  const standIns = {
    "/kept/table": "/play/golf /play/golf/ /play/golf?deal=any /offline/golf /offline/golf/1/key",
    "/kept/rules": "/rules /rules/golf /learn?game=golf",
    "/kept/home": "/ /offline /game/abc /play/golf/daily /play/golf/7 /play/chess /races",
  };
  for (const [page, paths] of Object.entries(standIns))
    for (const path of paths.split(" ")) assert.equal(await open(path), page, path);
});

test("a silent network is offline, and a slow page is not", async () => {
  const { open, network } = await installed(() => new Promise(() => {}));
  assert.equal(await open("/"), "/kept/home");
  network.answer = (path) => (path === "/robots.txt" ? echo(path) : after(9000, echo("slow")));
  assert.equal(await open("/"), "slow");
});

test("a proxy's error is offline, and the site's own error is shown", async () => {
  const cases = [
    ["/races", { status: 502 }, "/kept/home"],
    ["/races", { status: 503, headers: OWN }, "error"],
    ["/play/golf", { status: 503, headers: OWN }, "/kept/table"],
    ["/play/golf", { status: 404, headers: OWN }, "error"],
  ];
  for (const [path, options, shown] of cases) {
    const { open } = await installed(async () => new Response("error", options));
    assert.equal(await open(path), shown);
  }
});
