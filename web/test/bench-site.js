// Measures the static site: its start, a move while the coach thinks, and a long game's review. It needs Linux.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { Home, launch, rows, Tab } from "./harness.js";
import { StaticHost } from "./static.js";
import { byKey, report, timeMoves } from "./timing.js";

const cleanUps = [];
const scope = { after: (cleanUp) => cleanUps.push(cleanUp) };
const browser = await launch();
const megabytes = (bytes) => `${(bytes / 1e6).toFixed(2)} MB`;

/** This runs in the worker, which Chromium does not slow. Whenever the core calls out, it pays three times over for its work. */
function slowTheCore() {
  let since;
  const pay = () => {
    const until = performance.now() + 3 * (performance.now() - (since ?? performance.now()));
    while (performance.now() < until) {}
    since &&= performance.now();
  };
  const paying = (run) =>
    function (...args) {
      const outer = since;
      since ??= performance.now();
      const result = run.apply(this, args);
      pay();
      since = outer && since;
      return result;
    };
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (response, { gojs }) => {
    const imports = Object.entries(gojs).map(([name, call]) => [
      name,
      (stack) => {
        pay();
        call(stack);
      },
    ]);
    return instantiateStreaming(response, { gojs: Object.fromEntries(imports) });
  };
  Go.prototype.run = paying(Go.prototype.run);
  Go.prototype._resume = paying(Go.prototype._resume);
}

async function slowHost() {
  const host = await StaticHost.start(scope);
  const name = host.nameOf(/^worker/);
  const integrity = () => createHash("sha256").update(host.files.get(name)).digest("base64");
  const old = integrity();
  host.files.set(name, Buffer.from(`${host.files.get(name)};(${slowTheCore})()`));
  host.replaceIn("service.js", old, integrity());
  // All responses share one line of 10 Mbit/s, and each comes 40 ms after its request.
  let free = 0;
  host.send = async (response, body = Buffer.alloc(0)) => {
    await pause(40);
    for (let at = 0; at < body.length; at += 25_000) {
      const chunk = body.subarray(at, at + 25_000);
      free = Math.max(free, performance.now() - 10) + chunk.length / 1250;
      await pause(free - performance.now());
      response.write(chunk);
    }
    response.end();
  };
  return host;
}

/** This runs in the page. It presses keys as soon as there is a board, and notes when the first move is drawn. */
function moveAtOnce() {
  new MutationObserver((_, observer) => {
    const board = document.querySelector('[role="grid"]');
    if (board) {
      observer.disconnect();
      const drawn = () => requestAnimationFrame(() => setTimeout(() => (window.movedAt ??= performance.now())));
      new MutationObserver(drawn).observe(board, { subtree: true, characterData: true, childList: true });
      for (const key of ["ArrowLeft", "ArrowRight"]) {
        dispatchEvent(new KeyboardEvent("keydown", { key }));
      }
    }
  }).observe(document, { subtree: true, childList: true });
}

async function timeStarts() {
  const times = { first: [], later: [] };
  for (let round = 0; round < 5; round++) {
    const host = await slowHost();
    for (const visit of ["first", "later"]) {
      const page = await browser.newPage();
      await page.emulateCPUThrottling(4);
      await page.evaluateOnNewDocument(moveAtOnce);
      await page.goto(host.address);
      times[visit].push(await (await page.waitForFunction(() => window.movedAt, { polling: 200 })).jsonValue());
      await page.waitForFunction(() => navigator.serviceWorker.controller, { polling: 200 });
      await page.close();
    }
    if (round === 0) {
      const sizes = new Map(host.requests.map(({ name, size }) => [name, name.startsWith("weights") ? 0 : size]));
      console.log(`fetched before the first move: ${megabytes([...sizes.values()].reduce((a, b) => a + b))}`);
    }
  }
  report("to the first move, at 10 Mbit/s and slowed four times", times.first);
  report("on a later visit", times.later);
}

async function coached(host) {
  const tab = await Tab.open(scope, browser, host.address);
  await tab.menu(rows.settings, 4);
  await tab.press("Escape", "Escape");
  await tab.page.workers()[0].evaluate(() => coreHost.downloads.prefetch(true));
  return tab;
}

async function timeHints(host) {
  const tab = await coached(host);
  await tab.page.emulateCPUThrottling(4);
  const times = [];
  for (let i = 0; i < 10; i++) {
    const start = performance.now();
    await tab.press("i");
    await tab.until(() => traffic.frame.views[0].hint);
    times.push(performance.now() - start);
  }
  await tab.close();
  return times;
}

async function timeReview() {
  const home = new Home();
  home.run("auto", "--plain", "--seed", "1", "--depth", "1", "--stop-at", "2048");
  const keys = home.json("replay").flatMap(({ played }) => played ?? []);
  // The game is played on from the same start, so that it gets the same tiles.
  const record = home.run("convert", "--to", "record").replace(/^events .*\n/m, "");
  const start = record.slice(0, record.indexOf("\nplay\n") + "\nplay\n".length);
  const games = [{ id: "longgame", played: new Date(), record: start }];
  const own = await launch();
  const host = await StaticHost.start(scope);
  const tab = await Tab.open(scope, own, host.address);
  const [worker] = tab.page.workers();
  await worker.evaluate(() => {
    const { _resume } = Go.prototype;
    Go.prototype._resume = function () {
      self.coreMemory = this._inst.exports.mem;
      _resume.call(this);
    };
  });
  await tab.menu(rows.games);
  await tab.upload(
    home.write("start.json", JSON.stringify({ format: "2048 backup", version: 1, last: "longgame", games })),
  );
  await tab.sees(/1 new/);
  await tab.press("Escape");
  for (const key of keys) {
    await tab.press(`Arrow${key[0].toUpperCase()}${key.slice(1)}`);
    await pause(40);
  }
  const { moves } = (await tab.view()).board;
  await pause(1000);
  const began = performance.now();
  await tab.press("v");
  await tab.finds(".review .chart");
  console.log(`the review's first view, after ${moves} moves: ${Math.round(performance.now() - began)} ms`);
  console.log(`fetched for the coach: ${megabytes(host.bytesSent(/^weights/))}`);
  const { processInfo } = await (await own.target().createCDPSession()).send("SystemInfo.getProcessInfo");
  const anonymous = ({ id }) => 1024 * /RssAnon:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))[1];
  const memory = Math.max(...processInfo.filter(({ type }) => type === "renderer").map(anonymous));
  console.log(`the core's memory after it: ${megabytes(await worker.evaluate(() => coreMemory.buffer.byteLength))}`);
  console.log(`that of the tab's whole process: ${megabytes(memory)}`);
  await tab.close();
  await own.close();
}

const benches = {
  start: timeStarts,
  async slowing() {
    report("a hint, with Chromium's slowing alone", await timeHints(await StaticHost.start(scope)));
    report("with the core slowed too", await timeHints(await slowHost()));
  },
  move: async () => timeMoves("a key, with the live coach on,", await coached(await slowHost()), byKey),
  review: timeReview,
};
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(benches)) {
  await benches[name]();
}
for (const cleanUp of cleanUps) {
  await cleanUp();
}
await browser.close();
