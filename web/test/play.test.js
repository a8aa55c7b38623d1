import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { Home, launch, rows, sizes, Tab } from "./harness.js";

const roomy = "0,0,0,0/0,2,0,0/0,0,4,0/0,0,0,0";
const letters = { up: "w", left: "a", down: "s", right: "d" };

let browser;
before(async () => {
  browser = await launch();
});
after(() => browser.close());

async function playing(t, { position, size, args = [] } = {}) {
  const home = new Home();
  if (position) {
    home.start(position);
  }
  const server = await home.serve(t, ...args);
  const tab = await Tab.open(t, browser, server.address, size);
  const played = () =>
    home
      .json("replay")
      .flatMap((step) => letters[step.played] ?? [])
      .join("");
  return { home, server, tab, played };
}

test("a swipe works anywhere, once, and never scrolls or taps", async (t) => {
  const { tab, played, home } = await playing(t, { position: roomy });
  await tab.swipe([180, 30], [0, 200]);
  await tab.swipe([5, 500], [250, 20]);
  await tab.swipe([60, 610], [0, -18], 1);
  await tab.swipe([200, 250], [-8, 0]);
  await tab.swipe([350, 250], [-300, 30], 20);
  assert.equal(played(), "sdwa");
  assert.equal(await tab.board(), home.json("show").board);
  assert.deepEqual(await tab.page.evaluate(() => [scrollX, scrollY, visualViewport.scale]), [0, 0, 1]);
  assert.doesNotMatch(await tab.page.content(), /user-scalable|maximum-scale/);
});

test("a tap counts straight after a flick", async (t) => {
  const flickAndUndo = async () => {
    const { tab, played } = await playing(t, { position: roomy });
    await tab.swipe([180, 450], [150, 0], 6);
    await tab.button("undo");
    await tab.page.waitForFunction(() => traffic.sent === 2, { polling: 10, timeout: 5000 });
    await tab.answered();
    assert.equal(played(), "");
  };
  // A browser that is starved of time may fling before it hears from the page. A page that lets it fling loses every such tap.
  await flickAndUndo().catch(flickAndUndo).catch(flickAndUndo);
});

test("the keys under the left hand move on any layout", async (t) => {
  const { tab, played } = await playing(t, { position: roomy, size: sizes.desktop });
  const press = (key, code) => tab.page.evaluate((k) => dispatchEvent(new KeyboardEvent("keydown", k)), { key, code });
  await press("z", "KeyW");
  await press("q", "KeyA");
  await press("ы", "KeyS");
  await press("Process", "KeyD");
  await tab.press("k");
  await press("г", "KeyU");
  await tab.answered();
  assert.equal(played(), "wasd");
});

test("tiles slide unless the system asks for less motion, and a move is read out", async (t) => {
  const { tab } = await playing(t, { position: "0,0,0,0/0,0,0,0/0,0,0,0/2,2,0,0" });
  await tab.page.evaluate(() => {
    // The page gets its frames one by one, 50 ms apart.
    let now = performance.now();
    const waiting = [];
    window.requestAnimationFrame = (draw) => waiting.push(draw);
    window.pictures = () => {
      const seen = new Set();
      while (waiting.length > 0) {
        now += 50;
        waiting.shift()(now);
        seen.add(document.querySelector("canvas").toDataURL());
      }
      return seen.size;
    };
  });
  await tab.press("ArrowRight");
  assert.match(await tab.page.$eval('[role="status"]', (status) => status.textContent), /right.*4/i);
  assert.ok((await tab.page.evaluate(() => pictures())) >= 5);
  await tab.page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);
  await tab.press("ArrowUp");
  assert.ok((await tab.page.evaluate(() => pictures())) <= 2, "only the boards before and after");
});

test("the whole loop can be played by keys alone, and Back goes back", async (t) => {
  const { tab, home } = await playing(t, { size: sizes.desktop, args: ["--no-animation"] });
  await tab.playToTheEnd();
  await tab.press("v");
  await tab.finds(".review .chart");
  await tab.press("f");
  await tab.finds(".moves");
  for (const screen of [".review", ".play"]) {
    await tab.until(() => history.state?.inner);
    await tab.page.evaluate(() => history.back());
    await tab.finds(screen);
  }
  await tab.press(
    "Escape",
    ...Array(rows.settings - 1).fill("ArrowDown"),
    "Enter",
    "ArrowRight",
    "ArrowDown",
    "ArrowRight",
  );
  await tab.finds('html[lang="zh-Hans"][data-theme="dark"]');
  await tab.sees(/撤销/);
  assert.match(home.run("scores"), /得分/);
});

test("a button that was clicked does not take the next key", async (t) => {
  const { tab, played } = await playing(t, { position: roomy, size: sizes.desktop });
  await tab.press("w", "a", "s");
  await tab.button("undo");
  await tab.press(" ", "Enter");
  assert.equal(played(), "wa");
});

test("a win waits to be seen", async (t) => {
  const { tab, played } = await playing(t, { position: "0,0,0,0/0,0,0,0/0,0,0,0/1024,1024,0,0" });
  await tab.press("a", "w");
  await tab.sees(/You win/);
  await tab.until(() => document.getAnimations().length === 0);
  await tab.tap(".celebration button");
  await tab.press("d");
  assert.equal(played(), "ad");
});

test("a name that holds markup is shown as text", async (t) => {
  const { tab } = await playing(t, { position: roomy });
  const name = '<img src=x onerror="alert(1)">';
  await tab.menu(rows.tools, 5);
  await tab.page.keyboard.type(name);
  await tab.press("Enter");
  await tab.menu(rows.games);
  assert.ok((await tab.text()).includes(name));
  assert.equal(await tab.page.$("img"), null);
});

test("a file is opened, imported and saved again", async (t) => {
  const { tab, home } = await playing(t);
  const file = new Home().lose(3);
  await tab.menu(rows.games);
  await tab.upload(home.write("huge.2048", "x".repeat(5 << 20)));
  await tab.sees(/too large/);
  await tab.upload(file);
  await tab.sees(/Did you play this game yourself/);
  await tab.press("y");
  await tab.sees(/imported/);
  const session = await tab.page.createCDPSession();
  await session.send("Browser.setDownloadBehavior", { behavior: "allow", downloadPath: home.dir });
  await tab.button("more");
  await tab.button("download");
  const saved = join(home.dir, `${home.json("scores")[0].id}.2048`);
  while (!existsSync(saved) || !readFileSync(saved, "utf8").endsWith("\n")) {
    await pause(10);
  }
  assert.deepEqual(home.json("replay", saved), home.json("replay", file));
});

test("after a reload, and after a restart of the server, the page shows the stored game", async (t) => {
  const { tab, home, server, played } = await playing(t, { position: roomy });
  await tab.press("w", "a");
  await tab.page.reload();
  await tab.finds(".board");
  await tab.press("s");
  await server.kill();
  await tab.sees(/No connection/);
  await tab.page.keyboard.press("d");
  await home.serve(t, "--listen", new URL(server.address).host);
  await tab.lacks(".toast");
  assert.equal(played(), "was");
  assert.equal(await tab.board(), home.json("show").board);
});

/** A relay passes connections on, with a delay, until it cuts them. What is on its way is then lost. */
async function relayTo(t, address) {
  const sockets = new Set();
  const target = new URL(address);
  const relay = createServer((near) => {
    const far = connect(target.port, target.hostname);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from.on("data", (data) => setTimeout(() => to.destroyed || to.write(data), 12));
      from.on("error", () => to.destroy());
      from.on("close", () => setTimeout(() => to.destroy(), 12));
    }
  });
  const cut = () => {
    for (const socket of sockets) {
      socket.destroy();
    }
    sockets.clear();
  };
  await once(relay.listen(0, "127.0.0.1"), "listening");
  t.after(() => relay.close() && cut());
  return { cut, address: address.replace(target.host, `127.0.0.1:${relay.address().port}`) };
}

test("with the connection cut at random, each move is stored once and in order", async (t) => {
  const home = new Home();
  const rules = ["--size", "8", "--seed", "5"];
  home.type("", ...rules);
  const relay = await relayTo(t, (await home.serve(t)).address);
  const tab = await Tab.open(t, browser, relay.address);
  // The page notes each key that it gets while its socket is open and has spoken.
  await tab.page.evaluate(() => {
    window.connected = "";
    addEventListener("keydown", ({ key }) => {
      window.connected += traffic.isConnected ? key : "";
    });
  });
  let dice = 7;
  const roll = (sides) => {
    dice = (dice * 48271) % 2147483647;
    return dice % sides;
  };
  let cuts = 0;
  for (let move = 0; move < 300; move++) {
    await tab.page.keyboard.press("wasd"[move % 4]);
    const wait = roll(30);
    await pause(wait);
    if (roll(15) === 0) {
      cuts++;
      relay.cut();
    }
    await pause(30 - wait);
  }
  await tab.until(() => traffic.isConnected && traffic.done >= traffic.sent);
  const { connected, slides } = await tab.page.evaluate(() => ({
    connected: window.connected,
    slides: traffic.slides,
  }));
  const twin = new Home();
  twin.type(`${connected}\n`, ...rules);
  const stored = home.json("replay");
  assert.deepEqual(stored, twin.json("replay"));
  assert.equal(await tab.board(), stored.at(-1).board);
  const places = slides.map(({ before }) => stored.findIndex((step) => step.board === before));
  assert.ok(places.every((place, i) => place > (places[i - 1] ?? -1)));
  assert.ok(cuts >= 10 && connected.length >= 100);
  t.diagnostic(`${cuts} cuts; ${connected.length} keys while connected; ${stored.length - 1} moves stored`);
});

test("a game is played and reviewed in Firefox", async (t) => {
  const firefox = await launch("firefox-esr");
  const home = new Home();
  const tab = await Tab.open(t, firefox, (await home.serve(t, "--size", "3x4")).address, sizes.desktop);
  t.after(() => firefox.close());
  await tab.playToTheEnd();
  assert.equal(await tab.board(), home.json("show").board);
  await tab.button("review");
  await tab.finds(".review .chart");
  await tab.button("every-move");
  await tab.press("Home", "ArrowRight");
  assert.equal(await tab.board(), home.json("replay")[1].board);
});
