import type { Props } from "../App";
import { type Note, offers, type Table } from "../protocol";

/** A note that suggests one of these says it twice, since the toolbar has the button. */
const inToolbar = ["continue", "review", "undo", "hint"];

export function NoteLine({ session, view, note }: Props & { note: Note | undefined }) {
  const next = note?.next;
  if (!note?.text) {
    return null;
  }
  const hasButton = next?.label && !(inToolbar.includes(next.name) && offers(view, next.name));
  return (
    <p class={`note ${note.tone ?? ""}`}>
      <span>
        {note.text}
        {next?.name === "move" && (
          <>
            <span class="for-touch"> {session.word("swipe")}</span>
            <span class="for-keys"> {session.word("arrows")}</span>
          </>
        )}
      </span>
      {hasButton && (
        <button type="button" class="chip" onClick={() => session.send({ name: next.name }, view)}>
          {next.label}
        </button>
      )}
    </p>
  );
}

/** Alerts has what must be read first on any screen. */
export function Alerts({ session, view }: Props) {
  return (
    <>
      <NoteLine session={session} view={view} note={{ text: view.warning, tone: "bad" }} />
      {view === session.top && <NoteLine session={session} view={view} note={session.notice} />}
    </>
  );
}

/** Ranking puts the moves side by side, the best first. */
export function Ranking({ table }: { table: Table }) {
  return (
    <ul class="ranking">
      {table.rows?.map(([move, ...figures]) => (
        <li key={move}>
          <span>{move}</span> <b>{figures.join(" ")}</b>
        </li>
      ))}
    </ul>
  );
}
