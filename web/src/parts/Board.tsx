import type { Props } from "../App";
import { type Board as BoardView, type Cell, type Direction, offers, rowsOf, sameCell } from "../protocol";
import { tileClass } from "../tiles/faces";

const directions: Direction[] = ["up", "right", "down", "left"];

function shapeOf(rows: number[][]) {
  return { "--rows": rows.length, "--columns": rows[0]?.length ?? 1 };
}

export function Board({ session, view, board }: Props & { board: BoardView }) {
  const rows = rowsOf(board.tiles);
  const hasCursor = board.editing || board.placing;
  const classOf = (cell: Cell, number: number) => {
    const isIn = (cells?: Cell[]) => cells?.some((other) => sameCell(other, cell));
    const marks = {
      marked: isIn(board.marked),
      locked: isIn(board.locked),
      target: isIn(board.targets) || (board.placing && number === 0),
      cursor: hasCursor && sameCell(cell, session.cursor),
    };
    return ["cell", ...Object.entries(marks).flatMap(([name, holds]) => (holds ? [name] : []))].join(" ");
  };
  const tap = (cell: Cell) => {
    session.point(cell);
    if (board.placing) {
      session.send({ name: "place", cell, tile: 1 }, view);
    }
  };
  return (
    <div class="tray" style={shapeOf(rows)}>
      <canvas class="tiles" />
      <div class="board" role="grid" aria-label={session.word("board")}>
        {rows.map((numbers, Row) => (
          <div role="row" key={Row}>
            {numbers.map((number, Col) => (
              <div
                role="gridcell"
                key={Col}
                class={classOf({ Row, Col }, number)}
                onClick={hasCursor ? () => tap({ Row, Col }) : undefined}
              >
                <span>{number || ""}</span>
              </div>
            ))}
          </div>
        ))}
      </div>
      {board.arrow && (
        <svg class={`arrow ${board.arrow.direction} ${board.arrow.tone}`} viewBox="0 0 24 24" aria-hidden="true">
          <circle cx="12" cy="12" r="11" />
          <path d="M12 18V7M7 11.5l5-5 5 5" />
        </svg>
      )}
      {offers(view, "move") && <MoveButtons session={session} view={view} />}
    </div>
  );
}

/** A screen reader keeps swipes for itself. These show only while one has the focus. */
function MoveButtons({ session }: Props) {
  return (
    <div class="move-buttons">
      {directions.map((direction) => (
        <button type="button" key={direction} onClick={() => session.send({ name: "move", direction })}>
          {session.word(direction)}
        </button>
      ))}
    </div>
  );
}

/** A thumbnail is only a picture, of a board that the words beside it tell of. */
export function Thumbnail({ tiles }: { tiles: string }) {
  const rows = rowsOf(tiles);
  return (
    <div class="thumbnail" style={shapeOf(rows)} aria-hidden="true">
      {rows.flat().map((number, i) => (
        <span key={i} class={number > 0 ? tileClass(number) : undefined} data-number={number || undefined} />
      ))}
    </div>
  );
}
