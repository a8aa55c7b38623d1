import { useEffect, useRef } from "preact/hooks";
import type { Props } from "../App";
import { type Advice, type Comment, type Line, offers } from "../protocol";
import { tileClass } from "../tiles/faces";
import { Thumbnail } from "./Board";
import { Alerts, NoteLine, Ranking } from "./Notes";

/** Panel has the words that go with a board. */
export function Panel({ session, view }: Props) {
  const panel = useRef<HTMLElement>(null);
  // Words that do not fit can be scrolled. Otherwise a swipe here is a move, like anywhere else.
  useEffect(() => {
    const element = panel.current;
    if (element) {
      const scrolls = element.textContent !== "" && element.scrollHeight > element.clientHeight + 1;
      element.classList.toggle("scrolls", scrolls);
      element.tabIndex = scrolls ? 0 : -1;
    }
  });
  const { board, message, notes, hint, comment, moment } = view;
  const shared = { session, view };
  const isOnBoard = view.screen === "play" && (moment?.holds || board?.over);
  // A drill's message is its comment or its hint, in a sentence.
  const repeatsMessage = view.screen === "drill";
  return (
    <section class="panel" ref={panel}>
      <Alerts {...shared} />
      {board?.editing && <Keypad {...shared} />}
      {board?.placing && <NoteLine {...shared} note={{ text: session.word("place"), tone: "calm" }} />}
      {!board?.editing && !isOnBoard && <NoteLine {...shared} note={message} />}
      {moment && !moment.holds && !hint && !comment && (
        <p class={`note cheer ${tileClass(2 ** moment.tile)}`}>{moment.title}</p>
      )}
      {hint &&
        !board?.editing &&
        (repeatsMessage ? <Ranking table={hint.ranking} /> : <Hint {...shared} hint={hint} />)}
      {comment && (comment.ranking ? <Ranking table={comment.ranking} /> : <Coach {...shared} comment={comment} />)}
      {!board?.editing &&
        !comment?.objection &&
        notes?.map((note) => <NoteLine key={note.text} {...shared} note={note} />)}
      {!hint && !comment && <Splits {...shared} />}
    </section>
  );
}

function Hint({ session, view, hint }: Props & { hint: Advice }) {
  const toggle = offers(view, "details") && (
    <button
      type="button"
      class="chip"
      aria-expanded={Boolean(hint.detailed)}
      onClick={() => session.send({ name: "details" }, view)}
    >
      {session.word("details")}
    </button>
  );
  return (
    <>
      <p class="note calm">
        <span>{hint.detailed ? session.sentences(hint.why ?? []) || hint.suggestion : hint.brief}</span>
        {toggle}
      </p>
      {hint.detailed && <Ranking table={hint.ranking} />}
      {hint.detailed && hint.endgame && <p class="note">{hint.endgame}</p>}
      {hint.detailed && (hint.why?.length || !hint.suggestion.includes(hint.basis)) && (
        <p class="note faint basis">{hint.basis}</p>
      )}
      <Steps line={hint.line} spare={hint.detailed} />
    </>
  );
}

function Coach({ session, view, comment }: Props & { comment: Comment }) {
  const { objection, why = [], verdict, line } = comment;
  const text = objection ? session.sentences([objection.text, ...(why.length > 0 ? why : [verdict])]) : verdict;
  return (
    <>
      <NoteLine session={session} view={view} note={{ text, tone: objection?.tone ?? "calm" }} />
      <Steps line={line} />
    </>
  );
}

const arrows = { up: "↑", right: "→", down: "↓", left: "←" };

/** Steps plays a plan out in small boards. Spare ones show only where there is room. */
function Steps({ line, spare }: { line: Line | undefined; spare?: boolean }) {
  return line ? (
    <div class={spare ? "steps spare" : "steps"} role="img" aria-label={line.text}>
      {line.steps.map((step, i) => (
        <div key={i} data-arrow={arrows[step.direction]}>
          <Thumbnail tiles={step.board} />
        </div>
      ))}
    </div>
  ) : null;
}

function Keypad({ session, view }: Props) {
  const exponents = Array.from({ length: 18 }, (_, exponent) => exponent);
  return (
    <div class="keypad">
      {exponents.map((tile) => (
        <button
          type="button"
          key={tile}
          class={tile > 0 ? tileClass(2 ** tile) : undefined}
          onClick={() => session.send({ name: "set", cell: session.cursor, tile }, view)}
        >
          {tile > 0 ? 2 ** tile : session.word("empty")}
        </button>
      ))}
    </div>
  );
}

function Splits({ view }: Props) {
  const splits = view.speedrun?.splits?.slice(-4);
  return splits ? (
    <ul class="ranking splits">
      {splits.map(({ tile, time, lead }) => (
        <li key={tile}>
          <span>{2 ** tile}</span> <b>{time}</b> <small>{lead?.text}</small>
        </li>
      ))}
    </ul>
  ) : null;
}
