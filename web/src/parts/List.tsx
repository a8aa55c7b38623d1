import type { Props } from "../App";
import type { List as ListView, Row } from "../protocol";
import { tileClass } from "../tiles/faces";
import { Icon } from "./Icon";

/** The list of games has each one's largest tile in this column. */
const tileColumn = 2;

export function List({ session, view, list }: Props & { list: ListView }) {
  const first = list.before ?? 0;
  const select = (index: number) => session.send({ name: "select", index }, view);
  const further = (name: string, index: number) => (
    <li>
      <button type="button" class="row further" onClick={() => select(index)}>
        {session.word(name)}
      </button>
    </li>
  );
  return (
    <ul class={`list ${view.screen}`}>
      {first > 0 && further("earlier", first - 1)}
      {list.rows.map((row, i) => (
        <Item key={first + i} session={session} view={view} row={row} index={first + i} />
      ))}
      {Boolean(list.after) && further("later", first + list.rows.length)}
    </ul>
  );
}

function Item({ session, view, row, index }: Props & { row: Row; index: number }) {
  const isSelected = index === view.list?.selected;
  const select = () => session.send({ name: "select", index }, view);
  const choose = () => {
    select();
    // A game shows its board first, and has other things to do with it.
    if (isSelected || view.screen !== "games") {
      session.send({ name: "choose" }, view);
    }
  };
  const [label] = row.cells;
  const adjust = (side: string, name: string, step: number) => (
    <button
      type="button"
      class={`adjust ${side}`}
      aria-label={`${label}: ${session.word(step > 0 ? "continue" : "back")}`}
      tabIndex={-1}
      onClick={() => {
        select();
        session.send({ name: "adjust", index: step }, view);
      }}
    >
      <Icon name={name} />
    </button>
  );
  // Such a row, once its value is set, says what a tap will start.
  const verb = isSelected && row.value && view.offers?.find(({ name }) => name === "choose")?.label;
  return (
    <li>
      <button
        type="button"
        class={verb ? "row starts" : "row"}
        aria-current={isSelected || undefined}
        onClick={choose}
        onFocus={isSelected ? undefined : select}
      >
        {(verb ? [verb] : row.cells).map((cell, i) => (
          <span
            key={i}
            class={view.screen === "games" && i === tileColumn && cell ? tileClass(Number(cell)) : undefined}
          >
            {cell}
          </span>
        ))}
        {(row.opens || view.screen === "progress") && <Icon name="opens" />}
        {row.done && <Icon name="done" />}
        {row.done && <span class="unseen">{session.word("finished")}</span>}
        {row.value && <span class="unseen">{row.value}</span>}
      </button>
      {row.value && (
        <div class="value">
          {adjust("left", "previous", -1)}
          <span aria-hidden="true">{row.value}</span>
          {adjust("right", "next", 1)}
        </div>
      )}
    </li>
  );
}
