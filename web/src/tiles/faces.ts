const colours = 17;
/** The size of a tile's digits, as a part of its side, by how many there are. */
const digitSizes = [0.49, 0.49, 0.39, 0.31, 0.25, 0.21];

/** The colours repeat past 131072. */
function colourOf(number: number): number {
  return ((Math.log2(number) - 1) % colours) + 1;
}

/** tileClass gives an element a tile's colours, and the size of its digits. */
export function tileClass(number: number): string {
  return `t${colourOf(number)} d${Math.min(String(number).length, 7)}`;
}

/** Faces keeps a picture of each tile, at one size and in the theme that the page has. */
export class Faces {
  private readonly drawn = new Map<number, HTMLCanvasElement>();

  constructor(readonly side: number) {}

  of(number: number): HTMLCanvasElement {
    const face = this.drawn.get(number) ?? this.draw(number);
    this.drawn.set(number, face);
    return face;
  }

  private draw(number: number): HTMLCanvasElement {
    const { side } = this;
    const face = document.createElement("canvas");
    face.width = side;
    face.height = side;
    const pen = face.getContext("2d") as CanvasRenderingContext2D;
    const style = getComputedStyle(document.documentElement);
    pen.fillStyle = style.getPropertyValue(`--t${colourOf(number)}`);
    pen.roundRect(0, 0, side, side, 0.11 * side);
    pen.fill();

    const digits = String(number);
    const size = digitSizes[digits.length - 1] ?? 1.25 / digits.length;
    pen.fillStyle = style.getPropertyValue(`--i${colourOf(number)}`);
    pen.font = `700 ${size * side}px ${style.fontFamily}`;
    pen.textAlign = "center";
    const height = pen.measureText("0").actualBoundingBoxAscent;
    pen.fillText(digits, side / 2, (side + height) / 2, 0.88 * side);
    return face;
  }
}
