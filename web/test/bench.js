// Measures the app's size, how soon a move shows, and how soon a long review shows any move.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { Home, launch, sizes, Tab } from "./harness.js";
import { byKey, bySwipe, report, timeInputs, timeMoves } from "./timing.js";

const cleanUps = [];
const scope = { after: (cleanUp) => cleanUps.push(cleanUp) };
const browser = await launch();

const coached = async () => Tab.open(scope, browser, (await new Home().serve(scope, "--coach")).address);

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
await timeMoves("a key", await coached(), byKey);
await timeMoves("a swipe", await coached(), bySwipe);
await timeLongReview();
for (const cleanUp of cleanUps) {
  await cleanUp();
}
await browser.close();
