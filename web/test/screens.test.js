import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import { after, before, test } from "node:test";
import axe from "axe-core";
import { Home, launch, rows, sizes, Tab } from "./harness.js";

// SHOTS names a directory to keep a picture of each screen in.
const shots = process.env.SHOTS;
const position = "0,0,4,8/0,8,16,8/4,64,128,32/1024,512,256,2";

let browser;
before(async () => {
  browser = await launch();
});
after(() => browser.close());

/** This runs in the page. It returns what is cut off or too small, and where the controls are. */
function inspect() {
  const faults = [];
  const scope = document.querySelector("dialog[open]") ?? document.querySelector("main");
  const name = (element) => `${element.className} "${element.textContent.slice(0, 30)}"`;
  for (const element of [scope, ...scope.querySelectorAll("*")]) {
    const box = element.getBoundingClientRect();
    if (box.width === 0 || element.closest(".unseen, svg, .plot, .gain, .tray")) {
      continue;
    }
    const scrolls = element.closest(".content");
    if (box.left < 0 || box.right > innerWidth + 0.5 || (!scrolls && (box.top < 0 || box.bottom > innerHeight + 0.5))) {
      faults.push(`${name(element)} is off the screen`);
    }
    const isTall =
      !element.matches(".content, .stage, h1, .play-header") && element.scrollHeight > element.clientHeight + 3;
    const isWide =
      !element.matches(".stage, .with-board, .chart, .timeline, input") &&
      element.scrollWidth > element.clientWidth + 1;
    if (element.clientWidth > 0 && (isTall || isWide)) {
      faults.push(`${name(element)} overflows`);
    }
    if (element.matches("button, input") && Math.min(box.width, box.height) < 43.9) {
      faults.push(`${name(element)} is too small to touch`);
    }
  }
  const places = [...document.querySelectorAll(".toolbar, .stage")].map((part) =>
    JSON.stringify(part.getBoundingClientRect()),
  );
  return { faults, screen: document.querySelector("main").className, places: places.join() };
}

class Tour {
  faults = [];
  places = new Map();

  constructor(tab, label) {
    this.tab = tab;
    this.label = label;
  }

  async look(name, selector) {
    const { page } = this.tab;
    await this.tab.finds(selector);
    await this.tab.until(() => document.getAnimations().length === 0);
    if (shots) {
      mkdirSync(shots, { recursive: true });
      await page.screenshot({ path: `${shots}/${this.label}-${name}.png` });
    }
    const { faults, screen, places } = await page.evaluate(inspect);
    if (screen.includes("with-board") && (this.places.get(screen) ?? places) !== places) {
      faults.push("the board or the toolbar has moved");
    }
    this.places.set(screen, places);
    const { violations } = await page.evaluate(() => axe.run({ resultTypes: ["violations"] }));
    faults.push(...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 90)}`));
    this.faults.push(...faults.map((fault) => `${name}: ${fault}`));
  }

  async playing() {
    const { tab } = this;
    await this.look("play", ".play .panel .note");
    await tab.button("hint");
    await this.look("hint", ".arrow");
    await tab.tap(".panel .chip");
    await this.look("hint-details", ".ranking");
    await tab.press("ArrowLeft");
    await this.look("coach", ".note:is(.warn, .bad)");
    await tab.menu();
    await this.look("menu", "dialog");
    await tab.tap(`dialog li:nth-child(${rows.settings}) .row`);
    await this.look("settings", "dialog .value");
    await tab.press("Escape");
    await tab.tap(`dialog li:nth-child(${rows.help}) .row`);
    await this.look("help", ".help");
    await tab.press("Escape");
    await tab.menu(rows.tools, 5);
    await this.look("prompt", "dialog input");
    await tab.press("Escape");
  }

  async reviewing() {
    const { tab } = this;
    await tab.menu(rows.games);
    await tab.tap(".list li:nth-child(2) .row");
    await this.look("games", ".preview .thumbnail");
    await tab.button("more");
    await this.look("more", "dialog");
    await tab.button("delete");
    await this.look("question", "dialog .chips");
    await tab.press("n");
    await tab.button("every-move");
    await tab.button("next-tile");
    await this.look("replay", ".replay");
    await tab.press("Escape");
    await tab.button("choose");
    await this.look("review", ".review .chart");
    await tab.button("hint");
    await tab.lacks(".arrow");
    await this.look("answer", ".review");
    await tab.button("every-move");
    await this.look("moves", ".moves");
    await tab.button("more");
    await tab.button("details");
    await this.look("details", ".details");
    await tab.press("Escape", "Escape", "Enter", "Enter", "Enter");
    await this.look("summary", ".with-board");
    await this.home();
  }

  async learning() {
    const { tab } = this;
    await tab.menu(rows.progress);
    await this.look("progress", ".series");
    await this.home();
    await tab.menu(rows.puzzles);
    await this.look("puzzle", ".practice .board");
    await this.home();
    await tab.menu(rows.lessons);
    await this.look("lessons", ".course");
    await tab.tap(".list li:nth-child(4) .row");
    await this.look("lesson", ".lesson");
    await this.home();
  }

  async studying() {
    const { tab } = this;
    await tab.press("b");
    await this.look("analysis", ".analysis .ranking");
    await tab.press("ArrowDown");
    await this.look("placing", ".cell.target");
    await tab.press(" ", "e");
    await this.look("editing", ".keypad");
    await this.home();
    await tab.menu(rows.ways, 4);
    await this.look("endgames", ".endgames");
    await tab.tap(".list li:nth-child(1) .row");
    await this.look("table", ".table");
    await tab.press("y");
    await tab.finds(".drill");
    await tab.button("hint");
    await this.look("drill", ".drill .ranking");
    await this.home();
  }

  async ending() {
    const { tab } = this;
    await tab.menu(rows.ways, 3);
    await tab.press("ArrowLeft", "ArrowDown", "ArrowRight", "ArrowDown", "ArrowLeft", "ArrowDown", "ArrowRight", "u");
    await tab.press("p", " ");
    await this.look("watching", 'button[name="faster"]');
    await tab.menu(rows.daily);
    await tab.playToTheEnd();
    await this.look("over", ".over");
    await tab.menu(rows.tools, 9);
    await this.look("link", "dialog.link");
    await tab.press("Escape");
    const said = new Home().type("wasd\n".repeat(200), "--daily", "--name", "Ann");
    await tab.page.evaluate((link) => location.assign(new URL(link).hash), said.trim().split("\n").at(-1));
    await this.look("results", "table");
    await tab.press("Escape");
    await this.look("compared", ".over");
  }

  async home() {
    for (let tries = 0; !(await this.tab.page.$(".play")); tries++) {
      assert.ok(tries < 5, "Escape does not lead back to the game");
      await this.tab.press("Escape");
    }
  }
}

for (const [device, size] of Object.entries(sizes)) {
  for (const lang of ["en", "zh"]) {
    test(`every screen fits a ${device}, in ${lang}`, async (t) => {
      const home = new Home();
      for (const seed of [3, 4, 5]) {
        home.lose(seed);
      }
      home.start(position);
      const { address } = await home.serve(t, "--lang", lang, "--coach", "--no-animation");
      const tab = await Tab.open(t, browser, address, size);
      // Between them, the languages see both of the system's modes.
      await tab.page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: lang === "en" ? "light" : "dark" }]);
      await tab.page.evaluate(axe.source);
      const tour = new Tour(tab, `${device}-${lang}`);
      await tour.playing();
      await tour.reviewing();
      await tour.learning();
      await tour.studying();
      await tour.ending();
      assert.deepEqual(tour.faults, []);
    });
  }
}
