import { type Cell, type GameEvent, type Motion, sameCell } from "./protocol";

// The board always holds the tiles as they are after a move. An animation only shows how they
// got there, so a new move can cut it short at any time.

const slideTime = 100;
const popTime = 200;
const sliding = { duration: slideTime, easing: "ease-in-out" };
const afterSliding = { delay: slideTime, duration: popTime, easing: "ease", fill: "backwards" } as const;

let running: Animation[] = [];

function stop(): void {
  for (const animation of running) {
    animation.cancel();
  }
  running = [];
  document.querySelector(".ghosts")?.replaceChildren();
}

/** animate follows a frame that has been drawn. */
export function animate(events: GameEvent[], wanted: boolean): void {
  const last = events.findLast(({ kind }) => ["moved", "changed", "started", "opened"].includes(kind));
  const board = document.querySelector<HTMLElement>(".stage .board");
  if (!last || !board) {
    return;
  }
  stop();
  if (!wanted || matchMedia("(prefers-reduced-motion: reduce)").matches) {
    return;
  }
  if (last.motions) {
    slide(board, last.motions, last.slide?.spawn?.Cell);
  } else if (last.kind === "started") {
    for (const tile of board.querySelectorAll(".tile")) {
      running.push(tile.animate({ scale: [0, 1] }, { duration: popTime, easing: "ease" }));
    }
  }
}

function cellAt(board: HTMLElement, { Row, Col }: Cell): Element | undefined {
  return board.querySelectorAll('[role="row"]')[Row]?.children[Col];
}

/** offset is in the tile's own size, so that nothing need be measured. */
function offset(from: Cell, to: Cell): string {
  return `${100 * (from.Col - to.Col)}% ${100 * (from.Row - to.Row)}%`;
}

function slide(board: HTMLElement, motions: Motion[], spawn: Cell | undefined): void {
  const play = (cell: Cell, frames: PropertyIndexedKeyframes, timing: KeyframeAnimationOptions) => {
    const tile = cellAt(board, cell)?.querySelector(".tile");
    if (tile) {
      running.push(tile.animate(frames, timing));
    }
  };
  for (const motion of motions) {
    if (motions.some((other) => other.Merged && sameCell(other.To, motion.To))) {
      slideGhost(board, motion);
    } else if (!sameCell(motion.From, motion.To)) {
      play(motion.To, { translate: [offset(motion.From, motion.To), "0 0"] }, sliding);
    }
    if (motion.Merged) {
      play(motion.To, { scale: [0, 1.18, 1] }, afterSliding);
    }
  }
  if (spawn) {
    play(spawn, { scale: [0, 1] }, afterSliding);
  }
}

/** A ghost is one of two tiles that have merged. It lies under the new tile until that has grown. */
function slideGhost(board: HTMLElement, motion: Motion): void {
  const ghost = document.createElement("div");
  const number = String(2 ** motion.Tile);
  ghost.className = `tile ghost ${tileClass(2 ** motion.Tile)}`;
  ghost.dataset.number = number;
  ghost.style.gridArea = `${motion.To.Row + 1} / ${motion.To.Col + 1}`;
  board.parentElement?.querySelector(".ghosts")?.append(ghost);
  const timing = { ...sliding, endDelay: popTime / 2 };
  const animation = ghost.animate({ translate: [offset(motion.From, motion.To), "0 0"] }, timing);
  animation.onfinish = () => ghost.remove();
  running.push(animation);
}

/** tileClass gives a tile its colour, which repeats past 131072, and the size of its digits. */
export function tileClass(number: number): string {
  const colours = 17;
  return `t${((Math.log2(number) - 1) % colours) + 1} d${Math.min(String(number).length, 7)}`;
}
