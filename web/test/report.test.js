import assert from "node:assert/strict";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { Home, launch, sizes, Tab } from "./harness.js";

const keys = { up: "ArrowUp", left: "ArrowLeft", down: "ArrowDown", right: "ArrowRight" };

let browser;
let review;
let address;
before(async () => {
  browser = await launch();
  const home = new Home();
  review = home.json("review", home.lose(3), "--html", "review.html");
  address = pathToFileURL(join(home.dir, "review.html")).href;
});
after(() => browser.close());

const shownMove = async (tab) => review.moves[(await tab.page.evaluate(() => location.hash)).split("-")[1] - 1];

test("it opens on the decisive move, judges a second try, and makes no request", async (t) => {
  const tab = await Tab.open(t, browser, address);
  const requests = [];
  tab.page.on("request", (request) => requests.push(request.url().split("#")[0]));
  await tab.page.reload();
  const move = await shownMove(tab);
  assert.match(review.summary, new RegExp(`move ${move.n}\\b`));
  assert.equal(await tab.board(), move.board);
  await tab.press(keys[move.played]);
  await tab.sees(/That is what you played/);
  await tab.press(keys[move.best]);
  await tab.sees(/Yes! /);
  await tab.lacks(".arrow");
  assert.notEqual(await tab.board(), move.board);
  await tab.button("continue");
  assert.notEqual((await shownMove(tab)).n, move.n);
  assert.deepEqual(
    requests.filter((url) => url !== address && !url.startsWith("data:")),
    [],
  );
});

test("its address names the move, and the keys do what the help says", async (t) => {
  const tab = await Tab.open(t, browser, `${address}#move-40`, sizes.desktop);
  assert.equal(await tab.board(), review.moves[39].board);
  await tab.press("Escape");
  await tab.until(() => !history.state.inner && location.hash !== "#move-40");
  await tab.finds(".review");
  await tab.press("f");
  await tab.button("previous");
  await tab.press(" ", "g");
  await tab.page.keyboard.type("99999\n");
  await tab.sees(/no such move/);
  await tab.page.keyboard.type("7\n");
  await tab.press("ArrowRight");
  assert.equal((await shownMove(tab)).n, 8);
  await tab.press("ArrowUp");
  const bad = await shownMove(tab);
  assert.match(bad.grade, /inaccuracy|mistake|blunder/);
  await tab.press("r", keys[bad.best]);
  await tab.sees(/Yes! /);
  await tab.page.evaluate(() => {
    location.hash = "#move-20";
  });
  await tab.sees(/Move20Score/);
  assert.equal(await tab.board(), review.moves[19].board);
});

test("its story reads with scripts off", async (t) => {
  const page = await browser.newPage();
  t.after(() => page.close());
  await page.setJavaScriptEnabled(false);
  await page.goto(address);
  const story = await page.$eval(".story", (element) => element.offsetHeight > 0 && element.textContent);
  assert.ok(story.includes(review.summary.split(". ")[0]));
  assert.match(story, /Every mistake/);
});

test("a long game opens on its stages, which lead to their moments and back", async (t) => {
  const home = new Home();
  home.run("auto", "--plain", "--player", "corner", "--seed", "1", "--load", "8192,8192,0,0/0,0,0,0/0,0,0,0/0,0,0,2");
  const long = home.json("review", "--html", "long.html");
  const tab = await Tab.open(t, browser, pathToFileURL(join(home.dir, "long.html")).href);
  await tab.sees(/16384made at move.*32768lost at move/);
  await tab.page.click(".list.stages li:last-child .row");
  for (const { move } of long.turning_points) {
    await tab.until((hash) => location.hash === hash, `#move-${move}`);
    assert.equal(await tab.board(), long.moves[move - 1].board);
    await tab.button("continue");
  }
  await tab.finds(".list.stages");
  await tab.page.click(".list.stages .row");
  await tab.sees(/Move1Score/);
});
