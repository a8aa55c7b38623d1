// Takes the README's picture of the real page: a game with a hint, a review and a puzzle, side by side.
import { Home, launch, rows, sizes, Tab } from "./harness.js";

const cleanUps = [];
const scope = { after: (cleanUp) => cleanUps.push(cleanUp) };
const browser = await launch();
const home = new Home();
home.lose(4);
home.start("0,0,4,8/0,8,16,8/4,64,128,32/1024,512,256,2");
const tab = await Tab.open(scope, browser, (await home.serve(scope)).address, sizes.phone);
const shots = [];

async function shoot(selector, mode) {
  await tab.page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: mode }]);
  await tab.finds(selector);
  await tab.until(() => document.getAnimations().length === 0);
  shots.push(await tab.page.screenshot({ encoding: "base64" }));
}

await tab.press("i");
await shoot(".arrow", "light");
await tab.menu(rows.games);
await tab.press("ArrowDown", "Enter");
await shoot(".review .chart", "dark");
await tab.press("Escape", "Escape");
await tab.menu(rows.puzzles);
await shoot(".practice .board", "light");

const sheet = await browser.newPage();
const pictures = shots.map(
  (shot) => `<img src="data:image/png;base64,${shot}" style="border: 5px solid #333; border-radius: 20px">`,
);
await sheet.setViewport({ width: 1170, height: 650 });
await sheet.setContent(
  `<body style="display: flex; justify-content: space-between; margin: 0">${pictures.join("")}</body>`,
);
await sheet.screenshot({ path: process.argv[2], omitBackground: true });
for (const cleanUp of cleanUps) {
  await cleanUp();
}
await browser.close();
