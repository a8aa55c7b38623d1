import { useLayoutEffect, useRef } from "preact/hooks";
import type { Props } from "../App";
import { commandKeys } from "../input/keys";
import { Header, Toolbar } from "../parts/Bars";
import { Thumbnail } from "../parts/Board";
import { Chart } from "../parts/Chart";
import { List } from "../parts/List";
import { Alerts, NoteLine } from "../parts/Notes";
import { Sections } from "../parts/Sections";

/** PageScreen is any screen that is read or chosen from. */
export function PageScreen({ session, view }: Props) {
  const shared = { session, view };
  const content = useRef<HTMLDivElement>(null);
  // The arrow keys then scroll it, and a screen reader starts there.
  useLayoutEffect(() => content.current?.focus({ preventScroll: true }), [view.id]);
  useLayoutEffect(() => {
    if (view.screen === "games" || view.screen === "stages") {
      content.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
    }
  }, [view.list?.selected]);
  const notes = view.notes?.map((note) => <NoteLine key={note.text} {...shared} note={note} />);
  const isGames = view.screen === "games";
  // An error may be long, and then needs all of the preview's room.
  const hasBadNews = Boolean(view.warning) || session.notice?.tone === "bad";
  return (
    <main class={`screen page ${view.screen}`}>
      <Header {...shared} />
      {isGames && view.list && (
        <div class="preview">
          {view.board && !hasBadNews && <Thumbnail tiles={view.board.tiles} />}
          <div>
            <Alerts {...shared} />
            {!hasBadNews && notes}
          </div>
        </div>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: keys must be able to scroll it */}
      <div class="content" ref={content} tabIndex={0}>
        {!(isGames && view.list) && <Alerts {...shared} />}
        <NoteLine {...shared} note={{ text: view.footnote, tone: "faint" }} />
        {!isGames && notes}
        <NoteLine {...shared} note={view.message} />
        {view.progress && (
          <label class="progress">
            {view.progress.label} <progress value={view.progress.done} />
          </label>
        )}
        {view.chart && <Chart chart={view.chart} />}
        {view.sections && <Sections sections={view.sections} />}
        {view.list && <List {...shared} list={view.list} />}
        {view.screen === "help" && <KeyGuide {...shared} />}
      </div>
      <Toolbar {...shared} />
    </main>
  );
}

const guidedCommands = [
  "undo",
  "redo",
  "hint",
  "new",
  "retry",
  "review",
  "every-move",
  "go-to",
  "pause",
  "continue",
  "menu",
];

function KeyGuide({ session }: Props) {
  const names: Record<string, string> = { " ": session.word("space"), Escape: "Esc" };
  const keyOf = (name: string) => Object.keys(commandKeys).find((key) => commandKeys[key]?.includes(name)) ?? "";
  const rows = guidedCommands.map((name) => [names[keyOf(name)] ?? keyOf(name), session.word(name)]);
  return (
    <section class="card for-keys">
      <h2>{session.word("keys")}</h2>
      <dl class="keys">
        {[["← ↑ ↓ →", session.word("move")], ...rows].map(([key, does]) => (
          <div key={key}>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
