// Measures the app's size, how soon a move shows, and how soon a long review shows any move.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { Home, launch, sizes, Tab } from "./harness.js";

const cleanUps = [];
const scope = { after: (cleanUp) => cleanUps.push(cleanUp) };
const browser = await launch();

function report(name, times) {
  const at = (share) => times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1].toFixed(1);
  console.log(`${name}: median ${at(0.5)} ms, 95% within ${at(0.95)} ms, slowest ${at(1)} ms, of ${times.length}`);
}

/** This runs in the page. It times each input to the first frame after the board has changed, and the frames of the slide. */
function timeInputs() {
  window.timings = { first: [], later: [] };
  let input;
  for (const kind of ["keydown", "pointerrawupdate", "input"]) {
    addEventListener(
      kind,
      (event) => {
        input = event.timeStamp;
      },
      { capture: true },
    );
  }
  const frame = () => new Promise(requestAnimationFrame);
  new MutationObserver(async () => {
    const start = input;
    input = undefined;
    if (start === undefined) {
      return;
    }
    let last = await frame();
    // The frame has been drawn when the next task runs.
    setTimeout(() => timings.first.push(performance.now() - start));
    for (let i = 0; i < 6; i++) {
      const now = await frame();
      timings.later.push(now - last);
      last = now;
    }
  }).observe(document.querySelector(".board"), { subtree: true, childList: true, characterData: true });
}

async function timeMoves(name, move) {
  const home = new Home();
  const tab = await Tab.open(scope, browser, (await home.serve(scope, "--coach")).address, sizes.phone);
  await tab.page.emulateCPUThrottling(4);
  await tab.page.evaluate(timeInputs);
  for (let i = 0; i < 200; i++) {
    if (i % 80 === 79) {
      await tab.page.keyboard.press("n");
    }
    await move(tab.page, i % 4);
    await pause(180);
  }
  const { first, later } = await tab.page.evaluate(() => timings);
  report(`${name} to the first frame, slowed four times`, first);
  console.log(`  then ${((1000 * later.length) / later.reduce((a, b) => a + b)).toFixed(1)} frames a second`);
  await tab.close();
}

async function timeSeeks(name, tab) {
  await tab.finds(".slider");
  await tab.page.evaluate(timeInputs);
  for (let i = 1; i <= 50; i++) {
    await tab.page.$eval(
      ".slider",
      (slider, share) => {
        slider.value = share * slider.max;
        slider.dispatchEvent(new Event("input", { bubbles: true }));
      },
      (i * 0.618) % 1,
    );
    await pause(150);
  }
  report(name, await tab.page.evaluate(() => timings.first));
  await tab.close();
}

async function timeLongReview() {
  const home = new Home();
  const record = join(home.dir, "long.2048");
  home.type(`${"wasd\n".repeat(5000)}`, "--size", "10", "--seed", "1");
  home.run("convert", "--to", "record", "-o", record);
  const { moves } = home.json("review", record, "--depth", "1", "--html", "long.html");
  const page = pathToFileURL(join(home.dir, "long.html"));
  const written = await Tab.open(scope, browser, `${page}#move-2`, sizes.phone);
  await timeSeeks(`any of ${moves.length} moves, in a file of ${readFileSync(page).length >> 20} MiB`, written);
  const live = await Tab.open(scope, browser, (await home.serve(scope, "--depth", "1")).address, sizes.phone);
  await live.press("v");
  await live.finds(".chart");
  await live.press("f");
  await timeSeeks("the same from the server", live);
}

const bundle = ["app.js", "app.css", "icon.svg"].map((name) =>
  readFileSync(new URL(`../../internal/show/page/${name}`, import.meta.url)),
);
console.log(`the app, compressed: ${bundle.reduce((size, file) => size + gzipSync(file).length, 0)} bytes`);
await timeMoves("a key", (page, way) => page.keyboard.press("wasd"[way]));
await timeMoves("a swipe", async (page, way) => {
  const touch = await page.touchscreen.touchStart(180, 500);
  await touch.move(180 + 30 * [0, -1, 0, 1][way], 500 + 30 * [-1, 0, 1, 0][way]);
  await touch.end();
});
await timeLongReview();
for (const cleanUp of cleanUps) {
  await cleanUp();
}
await browser.close();
