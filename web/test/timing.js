import { setTimeout as pause } from "node:timers/promises";

export function report(name, times) {
  const at = (share) => times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1].toFixed(1);
  console.log(`${name}: median ${at(0.5)} ms, 95% within ${at(0.95)} ms, slowest ${at(1)} ms, of ${times.length}`);
}

/** This runs in the page. It times each input to the first frame after the board has changed, and the frames of the slide. */
export function timeInputs() {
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

/** timeMoves has the page's CPU slowed four times. */
export async function timeMoves(name, { page }, move) {
  await page.emulateCPUThrottling(4);
  await page.evaluate(timeInputs);
  for (let i = 0; i < 200; i++) {
    if (i % 80 === 79) {
      await page.keyboard.press("n");
    }
    await move(page, i % 4);
    await pause(180);
  }
  const { first, later } = await page.evaluate(() => timings);
  report(`${name} to the first frame, slowed four times`, first);
  console.log(`  then ${((1000 * later.length) / later.reduce((a, b) => a + b)).toFixed(1)} frames a second`);
  await page.close();
}

export const byKey = (page, way) => page.keyboard.press("wasd"[way]);

export async function bySwipe(page, way) {
  const touch = await page.touchscreen.touchStart(180, 500);
  await touch.move(180 + 30 * [0, -1, 0, 1][way], 500 + 30 * [-1, 0, 1, 0][way]);
  await touch.end();
}
