import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { Home, launch, rows, sizes, Tab } from "./harness.js";
import { StaticHost } from "./static.js";

const kills = Number(process.env.KILLS ?? 10);
const round = ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"];

let browser;
before(async () => {
  browser = await launch();
});
after(() => browser.close());

/** Each host has its own port, and so its own storage. */
async function visiting(t, fragment = "") {
  const host = await StaticHost.start(t);
  return { host, tab: await Tab.open(t, browser, host.address + fragment) };
}

function fragmentOf(source, home = new Home()) {
  return new URL(home.run("convert", source, "--to", "link")).hash;
}

const follow = (tab, fragment) => tab.page.evaluate((hash) => location.assign(hash), fragment);
const movesOf = async (tab) => (await tab.view()).board.moves;

async function playOnFrom(tab, position) {
  await follow(tab, fragmentOf(position));
  await tab.finds(".analysis");
  await tab.press("o");
}

async function challenge(tab, word) {
  await tab.menu(rows.ways, 2);
  await tab.page.keyboard.type(`${word}\n`);
  await tab.sees(/gets these tiles/);
}

/** download returns the file that a button of the list of games saves. */
async function download(tab, button) {
  await tab.page.evaluate(() => {
    HTMLAnchorElement.prototype.click = () => {};
    URL.createObjectURL = (blob) => {
      window.saved = blob;
    };
  });
  await tab.menu(rows.games);
  await tab.button("more");
  await tab.button(button);
  await tab.until(() => window.saved);
  await tab.press("Escape");
  return tab.page.evaluate(() => saved.text());
}

test("it loads in steps, can be installed, and plays and coaches with its host gone", async (t) => {
  const { host, tab } = await visiting(t);
  const first = host.requests.slice(0, host.requests.findIndex(({ name }) => name.startsWith("core")) + 1);
  assert.ok(first.reduce((total, { size }) => total + size, 0) < 3_000_000);
  assert.equal(host.bytesSent(/^weights/), 0);
  await tab.press(...round);
  const session = await tab.page.createCDPSession();
  assert.deepEqual((await session.send("Page.getInstallabilityErrors")).installabilityErrors, []);
  await tab.until(() => navigator.serviceWorker.controller);
  await tab.until(async () => {
    const name = `2048 ${location.pathname} weights`;
    if (!(await indexedDB.databases()).some((database) => database.name === name)) {
      return false;
    }
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open(name));
    return (await result(database.transaction("files").objectStore("files").count())) === 6;
  });
  assert.ok(host.bytesSent(/^weights/) < 6_000_000);

  const board = await tab.board();
  host.stop();
  await tab.reload();
  assert.equal(await tab.board(), board);
  await tab.button("hint");
  await tab.finds(".arrow");
  await tab.playToTheEnd();
  await tab.button("review");
  await tab.finds(".review .chart");
  await tab.press("Escape");
  await tab.menu(rows.puzzles);
  await tab.finds(".practice .board");
  await tab.press("Escape");
  await tab.menu(rows.lessons);
  await tab.tap(".list li:nth-child(4) .row");
  await tab.finds(".lesson");
  await tab.press("Escape", "Escape");
  await tab.menu(rows.ways, 4);
  await tab.sees(/too large for this site/);
});

test("the same seed and moves give the record, grades and plans that the program gives", async (t) => {
  const { tab } = await visiting(t);
  await challenge(tab, "pizza");
  await tab.playToTheEnd();
  const keys = await tab.page.evaluate(() => traffic.slides.map(({ direction }) => direction));
  const home = new Home();
  home.type(`${keys.join("\n")}\n`, "--challenge", "pizza");
  const essence = (record) => record.replace(/^(id|name|started) .*\n| \d+ms$/gm, "");
  assert.equal(essence(await download(tab, "download")), essence(home.run("convert", "--to", "record")));

  const reviewOf = async (page) => {
    await page.menu(rows.games);
    await page.button("choose");
    await page.finds(".review .chart");
    await page.press("f", "Home");
    const views = [];
    for (const _ of keys) {
      views.push({ ...(await page.view()), id: 0 });
      await page.press("ArrowRight");
    }
    await page.close();
    return views;
  };
  const onSite = await reviewOf(tab);
  assert.ok(onSite.some((view) => view.board.marked));
  assert.deepEqual(onSite, await reviewOf(await Tab.open(t, browser, (await home.serve(t)).address)));
});

test(`no move that was shown is lost when a tab is killed, ${kills} times`, async (t) => {
  const host = await StaticHost.start(t);
  let shown = { moves: 0 };
  for (let kill = 0; kill <= kills; kill++) {
    const tab = await Tab.open(t, browser, host.address);
    if (kill === 0) {
      await playOnFrom(tab, `2${",0".repeat(9)}${`/0${",0".repeat(9)}`.repeat(9)}`);
    }
    const { board } = await tab.view();
    assert.ok(board.moves > shown.moves || board.tiles === (shown.tiles ?? board.tiles), `kill ${kill} lost a move`);
    const session = await tab.page.createCDPSession();
    const crashed = new Promise((resolve) => tab.page.once("error", resolve));
    await tab.press("Enter", ...round);
    // The tab dies among these, at a moment that differs from kill to kill.
    for (let i = 0; i < 6; i++) {
      tab.page.keyboard.press(round[i % 4]).catch(() => {});
      await pause((kill * i) % 7);
    }
    shown = (await tab.view()).board;
    session.send("Page.crash").catch(() => {});
    await crashed;
    await tab.close();
  }
  t.diagnostic(`${shown.moves} moves`);
  assert.ok(shown.moves > 2 * kills);
});

test("an update waits for a new game, and is taken only whole", async (t) => {
  const { host, tab } = await visiting(t);
  await tab.until(() => navigator.serviceWorker.controller);
  await tab.press(...round);
  const version = () => tab.page.evaluate(() => document.documentElement.dataset.version);
  const update = () =>
    tab.page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      await new Promise((resolve) => installing.addEventListener("statechange", resolve));
      return installing.state;
    });
  const old = await version();
  host.replaceIn("service.js", old, "next");
  assert.equal(await update(), "redundant");
  host.replaceIn("index.html", old, "next");
  assert.equal(await update(), "installed");

  await tab.press(...round);
  const board = await tab.board();
  await tab.reload();
  assert.deepEqual([await version(), await tab.board()], [old, board]);
  await tab.press(...round);
  const last = await tab.board();
  await Promise.all([tab.page.waitForNavigation(), tab.page.keyboard.press("n")]);
  await tab.finds("main.screen");
  assert.equal(await version(), "next");
  await tab.menu(rows.games);
  await tab.button("choose");
  assert.equal(await tab.board(), last);
});

test("a second tab takes the game over, and the first can take it back", async (t) => {
  const { host, tab } = await visiting(t);
  await tab.press(...round);
  const second = await Tab.open(t, browser, host.address);
  await second.press(...round);
  const board = await second.board();
  await tab.page.bringToFront();
  await tab.sees(/open in another tab/);
  await Promise.all([tab.page.waitForNavigation(), tab.page.keyboard.press("ArrowLeft")]);
  await tab.finds("main.screen");
  assert.equal(await tab.board(), board);

  // A tab that was frozen has heard nothing, and finds out when it writes.
  await second.page.bringToFront();
  await second.reload();
  await second.page.workers()[0].evaluate(() => coreHost.storage.tabs.close());
  await tab.page.bringToFront();
  await tab.reload();
  await second.page.bringToFront();
  // One key more than it takes would ask for the game back.
  for (const key of round) {
    if (!/open in another tab/.test(await second.text())) {
      await second.page.keyboard.press(key);
      await second.until(() => traffic.done >= traffic.sent || /open in another tab/.test(document.body.textContent));
    }
  }
  await second.sees(/open in another tab/);
  assert.equal(await second.board(), board);
});

test("with full storage it warns and plays on, and stores every move once there is room", async (t) => {
  const host = await StaticHost.start(t);
  const session = await (await browser.newPage()).createCDPSession();
  const origin = new URL(host.address).origin;
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  const tab = await Tab.open(t, browser, host.address);
  await tab.press(...round);
  await tab.sees(/not storing your games/);
  await tab.button("hint");
  await tab.finds(".arrow");
  await session.send("Storage.overrideQuotaForOrigin", { origin });
  await tab.press(...round);
  assert.doesNotMatch(await tab.text(), /not storing/);
  const board = await tab.board();
  await tab.reload();
  assert.equal(await tab.board(), board);
});

test("storage of version 1 opens, and that of a later version is left alone", async (t) => {
  const pieces = JSON.parse(readFileSync(new URL("storage1.json", import.meta.url)));
  for (const version of [1, 2]) {
    const host = await StaticHost.start(t);
    const page = await browser.newPage();
    await page.goto(`${host.address}${host.nameOf(/svg$/)}`);
    await page.evaluate(
      async (version, pieces) => {
        const request = indexedDB.open("2048 /some/path/", version);
        request.onupgradeneeded = () => {
          request.result.createObjectStore("state").put(7, "revision");
          const store = request.result.createObjectStore("pieces", { keyPath: ["name", "offset"] });
          for (const piece of pieces) {
            store.put({ ...piece, data: new TextEncoder().encode(piece.data) });
          }
        };
        await new Promise((resolve) => (request.onsuccess = resolve));
      },
      version,
      pieces,
    );
    await page.close();
    const tab = await Tab.open(t, browser, host.address);
    if (version === 1) {
      assert.equal(await tab.board(), "2,0,0/4,0,4");
      continue;
    }
    await tab.press(...round);
    await tab.sees(/not storing your games/);
    assert.ok((await movesOf(tab)) > 0);
  }
});

test("a large network comes only when asked for, and a bad download can be tried again", async (t) => {
  const { host, tab } = await visiting(t);
  await playOnFrom(tab, "2,2,0,0/0,4,0,0/0,0,0,0");
  await tab.sees(/a download of 3 MB/);
  await tab.button("not-now");
  await tab.lacks(".toast");
  assert.equal(host.bytesSent(/3x4/), 0);

  const name = host.nameOf(/3x4/);
  const network = host.files.get(name);
  host.files.set(name, network.subarray(1));
  await tab.button("hint");
  await tab.button("fetch");
  await tab.sees(/download failed.*damaged/);
  await tab.press(...round);
  assert.ok((await movesOf(tab)) > 0);
  host.files.set(name, network);
  await tab.button("hint");
  await tab.button("fetch");
  await tab.finds(".arrow");
  host.files.delete(name);
  await tab.reload();
  await tab.button("hint");
  await tab.finds(".arrow");
});

test("a backup passes between the site and the terminal, and adds nothing twice", async (t) => {
  const { host, tab } = await visiting(t);
  // Chromium would grant it to a host that the tests before this one have used so much.
  const lasting = { origin: new URL(host.address).origin, permission: { name: "persistent-storage" } };
  await (await browser.target().createCDPSession()).send("Browser.setPermission", { ...lasting, setting: "denied" });
  await tab.press(...round, ...round, ...round);
  const home = new Home();
  const backup = home.write("phone.json", await download(tab, "export"));
  assert.deepEqual(home.json("import", backup)[0].backup, { added: 1, known: 0 });
  assert.deepEqual(home.json("import", backup)[0].backup, { added: 0, known: 1 });
  home.type("asdw\n");
  assert.notEqual(home.json("show").board, await tab.board());

  await tab.menu(rows.games);
  await tab.sees(/may clear your games/);
  await tab.upload(home.write("desk.json", home.run("export")));
  await tab.sees(/1 new or longer, 0 already here/);
  await tab.press("Escape");
  assert.equal(await tab.board(), home.json("show").board);
  await tab.sees(/unaided/);
});

test("a friend's result gives nothing away, and is compared once both have played", async (t) => {
  const friend = new Home();
  const said = friend.type("wasd\n".repeat(200), "--challenge", "pizza", "--name", "<b>Ann");
  const result = new URL(said.trim().split("\n").at(-1)).hash;
  const { host, tab } = await visiting(t);
  await tab.press(...round);
  const board = await tab.board();
  await follow(tab, result);
  await tab.sees(/<b>Ann scored [\d,]+ in the challenge "pizza"/);
  await tab.press("n");
  assert.equal(await tab.board(), board);
  await follow(tab, result.slice(0, -20));
  await tab.sees(/cut short/);
  await follow(tab, `#v=1&moves=${"A".repeat(500_000)}`);
  await tab.sees(/at most 65,536/);

  await follow(tab, result);
  await tab.finds("dialog");
  await tab.press("y");
  assert.equal(await movesOf(tab), 0);
  await tab.playToTheEnd();
  await tab.reload();
  await follow(tab, result);
  await tab.finds("table");
  await tab.sees(new RegExp(`You<b>AnnScore[\\d,]+${friend.json("show").score.toLocaleString("en")}Tile`));
  await tab.button("every-move");
  await tab.press("End");
  assert.equal(await tab.board(), friend.json("show").board);
  assert.ok(host.requests.every(({ name }) => !name.includes("pizza")));
});

test("a puzzle's link sets it on another phone, and is a position in the terminal", async (t) => {
  const { tab } = await visiting(t);
  await tab.menu(rows.puzzles);
  await tab.finds(".practice .board");
  const { task, board } = await tab.view();
  await tab.button("more");
  await tab.button("link");
  const address = await tab.page.$eval("dialog input", (input) => input.value);
  assert.equal(new Home().json("show", address).board, board.tiles);
  const other = await visiting(t, new URL(address).hash);
  await other.tab.finds(".practice .board");
  assert.deepEqual([(await other.tab.view()).task, await other.tab.board()], [task, board.tiles]);
});

test("it is played, reloaded and reviewed in Firefox", async (t) => {
  const firefox = await launch("firefox-esr");
  const tab = await Tab.open(t, firefox, (await StaticHost.start(t)).address, sizes.desktop);
  t.after(() => firefox.close());
  await tab.press(...round, ...round);
  const board = await tab.board();
  await tab.reload();
  assert.equal(await tab.board(), board);
  await tab.playToTheEnd();
  await tab.button("review");
  await tab.finds(".review .chart");
});
