import { type Direction, rowsOf, type View } from "../protocol";
import type { Session } from "../session";

const steps: Record<Direction, [number, number]> = { up: [-1, 0], right: [0, 1], down: [1, 0], left: [0, -1] };

/** steer does what an arrow key means on a screen with a board. */
export function steer(session: Session, view: View, direction: Direction): void {
  if (view.timeline) {
    const [down, across] = steps[direction];
    session.send(across === 0 ? { name: "jump", index: -down } : { name: "step", index: across });
  } else if (view.board?.editing || view.board?.placing) {
    const rows = rowsOf(view.board.tiles);
    const [down, across] = steps[direction];
    const within = (index: number, count: number) => Math.max(0, Math.min(index, count - 1));
    session.point({
      Row: within(session.cursor.Row + down, rows.length),
      Col: within(session.cursor.Col + across, rows[0]?.length ?? 0),
    });
  } else {
    session.send({ name: "move", direction });
  }
}
