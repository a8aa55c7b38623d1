import { type Cell, type GameEvent, sameCell } from "../protocol";

const slideTime = 100;
const popTime = 200;
/** A tile that was just merged swells to so many times its size. */
const popSize = 1.18;

/** An event's animation is over after so many milliseconds. */
export const motionTime = slideTime + popTime;

/** A sprite is a tile at one instant. Its row and column may lie between cells. */
export interface Sprite extends Cell {
  number: number;
  scale: number;
}

/** spritesAt returns the tiles, from the lowest to the topmost, at a time after the event that led to a board. */
export function spritesAt(rows: number[][], event: GameEvent | undefined, time: number): Sprite[] {
  const settled = rows.flatMap((numbers, Row) => numbers.map((number, Col) => ({ Row, Col, number, scale: 1 })));
  const tiles = settled.filter(({ number }) => number > 0);
  if (event?.kind === "started") {
    return tiles.map((tile) => ({ ...tile, scale: ease(time / popTime) }));
  }
  if (!event?.motions || time >= motionTime) {
    return tiles;
  }
  const slid = ease(time / slideTime);
  const sprites = event.motions.map(({ From, To, Tile }) => ({
    Row: From.Row + slid * (To.Row - From.Row),
    Col: From.Col + slid * (To.Col - From.Col),
    number: 2 ** Tile,
    scale: 1,
  }));
  const grown = ease((time - slideTime) / popTime);
  const spawn = event.slide?.spawn?.Cell;
  for (const tile of tiles) {
    if (event.motions.some(({ Merged, To }) => Merged && sameCell(To, tile))) {
      sprites.push({ ...tile, scale: Math.min(2 * grown * popSize, 1 + 2 * (1 - grown) * (popSize - 1)) });
    } else if (spawn && sameCell(spawn, tile)) {
      sprites.push({ ...tile, scale: grown });
    }
  }
  return sprites;
}

/** It starts briskly, so that the first frame already shows the move. */
function ease(share: number): number {
  const left = 1 - Math.min(Math.max(share, 0), 1);
  return 1 - left * left;
}
