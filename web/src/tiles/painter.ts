import { type GameEvent, type Look, rowsOf } from "../protocol";
import { Faces } from "./faces";
import { motionTime, spritesAt } from "./motion";

/** The gap on each side of a tile, as a part of its cell. The tray's rim is as wide. */
const gap = 0.05;
/** A slide starts so many milliseconds in, since a frame that shows the tiles where they were is wasted. */
const headStart = 8;
const changesBoard = ["moved", "changed", "started", "opened"];
const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * Painter draws the tiles on the board's canvas. Animating an element for each one took a slow
 * phone twice as long to show a move. A new move cuts the last one's animation short.
 */
export class Painter {
  private canvas: HTMLCanvasElement | null = null;
  private tiles = "";
  private theme = "";
  private faces: Faces | undefined;
  /** The event that led to these tiles, if it is animated, and when it was first drawn. */
  private event: GameEvent | undefined;
  private start: number | undefined;
  private frame: number | undefined;
  private readonly sizes = new ResizeObserver(() => this.resize());

  /** show follows each rendering of the page. */
  show(tiles: string, events: GameEvent[], look: Look): void {
    this.attach(document.querySelector("canvas.tiles"));
    const event = events.findLast(({ kind }) => changesBoard.includes(kind));
    if (look.theme !== this.theme) {
      this.theme = look.theme;
      this.faces = undefined;
      this.paintSoon();
    }
    if (event || tiles !== this.tiles) {
      this.tiles = tiles;
      this.event = look.animate && !lessMotion.matches ? event : undefined;
      this.start = undefined;
      this.paintSoon();
    }
  }

  private attach(canvas: HTMLCanvasElement | null): void {
    if (canvas !== this.canvas) {
      this.canvas = canvas;
      this.sizes.disconnect();
      canvas && this.sizes.observe(canvas);
    }
  }

  private resize(): void {
    if (this.canvas) {
      this.canvas.width = Math.round(this.canvas.clientWidth * devicePixelRatio);
      this.canvas.height = Math.round(this.canvas.clientHeight * devicePixelRatio);
      this.paint(performance.now());
    }
  }

  private paintSoon(): void {
    this.frame ??= requestAnimationFrame((now) => {
      this.frame = undefined;
      this.paint(now);
    });
  }

  private paint(now: number): void {
    const pen = this.canvas?.getContext("2d");
    if (!pen) {
      return;
    }
    this.start ??= now - headStart;
    const time = now - this.start;
    const rows = rowsOf(this.tiles);
    const cell = pen.canvas.height / (rows.length + 2 * gap);
    const side = Math.max(1, Math.round(cell * (1 - 2 * gap)));
    if (this.faces?.side !== side) {
      this.faces = new Faces(side);
    }
    pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
    for (const { Row, Col, number, scale } of spritesAt(rows, this.event, time)) {
      const corner = (place: number) => Math.round((place + 0.5 + gap) * cell - (scale * side) / 2);
      pen.drawImage(this.faces.of(number), corner(Col), corner(Row), scale * side, scale * side);
    }
    if (this.event && time < motionTime) {
      this.paintSoon();
    }
  }
}
