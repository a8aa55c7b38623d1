import { useRef } from "preact/hooks";
import type { Props } from "../App";
import { commandsOf, otherCommands, slotsOf } from "../commands";
import { type Figure, offers } from "../protocol";
import { Icon } from "./Icon";

/** These lead on, and stand out. */
const leading = ["continue", "review", "choose", "yes"];

export function Header({ session, view }: Props) {
  const goesBack = offers(view, "back");
  const hasMore = otherCommands(view, commandsOf(session, view)).length > 0;
  return (
    <header class="header">
      {goesBack ? (
        <button type="button" aria-label={session.word("back")} onClick={() => session.send({ name: "back" }, view)}>
          <Icon name="back" />
        </button>
      ) : (
        <span class="logo">2048</span>
      )}
      <h1>{view.title ?? "2048"}</h1>
      {hasMore && (
        <button type="button" name="more" aria-label={session.word("more")} onClick={() => session.showMore(true)}>
          <Icon name="more" />
        </button>
      )}
    </header>
  );
}

export function PlayHeader({ view }: Props) {
  return (
    <header class="header play-header">
      <h1>
        2048 <small>{view.title}</small>
      </h1>
      <Figures figures={view.figures?.slice(0, 2) ?? []} />
      {!view.speedrun && <Gain key={view.id} score={view.board?.score ?? 0} tiles={view.board?.tiles} />}
    </header>
  );
}

/** Gain has the points that the last move scored. */
function Gain({ score, tiles }: { score: number; tiles: string | undefined }) {
  const last = useRef({ score, tiles, gained: 0 });
  if (tiles !== last.current.tiles) {
    last.current = { score, tiles, gained: score - last.current.score };
  }
  return last.current.gained > 0 ? <span class="gain" data-gain={`+${last.current.gained}`} /> : null;
}

export function Figures({ figures }: { figures: Figure[] }) {
  return (
    <dl class="figures">
      {figures.map(({ label, value, record }) => (
        <div key={label} class={record ? "record" : undefined}>
          <dt>{label}</dt>
          <dd class={value.length > 8 ? "long" : undefined}>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Toolbar({ session, view }: Props) {
  const commands = commandsOf(session, view);
  const slots = slotsOf(view, commands);
  if (slots.length === 0 || view.progress) {
    return null;
  }
  return (
    <nav class="toolbar">
      {slots.map((slot) => {
        const command = slot.map((name) => commands.find((open) => open.name === name)).find(Boolean);
        const name = command?.name ?? slot[0] ?? "";
        return (
          // A button that was disabled would lose the focus.
          <button
            type="button"
            key={slot[0]}
            class={command && leading.includes(name) ? "leading" : undefined}
            name={name}
            aria-disabled={!command}
            onClick={command?.run}
          >
            <Icon name={name} />
            <span>{command?.label ?? session.word(name)}</span>
          </button>
        );
      })}
    </nav>
  );
}
