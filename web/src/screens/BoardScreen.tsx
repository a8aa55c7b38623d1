import type { Props } from "../App";
import { commandsOf } from "../commands";
import { Figures, Header, PlayHeader, Toolbar } from "../parts/Bars";
import { Board } from "../parts/Board";
import { Chart, Slider } from "../parts/Chart";
import { Panel } from "../parts/Panel";
import type { Moment } from "../protocol";
import { tileClass } from "../tiles/faces";

/** BoardScreen is any screen that is played on a board. Its parts keep their places, whatever they hold. */
export function BoardScreen({ session, view }: Props) {
  const shared = { session, view };
  const isPlay = view.screen === "play";
  return (
    <main class={`screen with-board ${view.screen}`}>
      {isPlay ? <PlayHeader {...shared} /> : <Header {...shared} />}
      {!isPlay && <Figures figures={view.figures ?? []} />}
      <div class={isPlay && view.board?.over ? "stage over" : "stage"}>
        {view.board && <Board {...shared} board={view.board} />}
        {view.moment?.holds && <Celebration {...shared} moment={view.moment} />}
        {isPlay && view.board?.over && <Ending {...shared} />}
      </div>
      {(view.chart || view.timeline) && (
        <div class="timeline">
          {view.chart && <Chart chart={view.chart} />}
          {view.timeline && <Slider {...shared} timeline={view.timeline} />}
        </div>
      )}
      <Panel {...shared} />
      <Toolbar {...shared} />
    </main>
  );
}

function Celebration({ session, view, moment }: Props & { moment: Moment }) {
  return (
    <div class={`celebration ${tileClass(2 ** moment.tile)}`}>
      <h2>{moment.title}</h2>
      {moment.lines?.map((line) => (
        <p key={line}>{line}</p>
      ))}
      <button type="button" class="chip" onClick={() => session.send({ name: "continue" }, view)}>
        {view.message?.next?.label}
      </button>
    </div>
  );
}

function Ending({ session, view }: Props) {
  const commands = commandsOf(session, view).filter(({ name }) => ["new", "copy", "send"].includes(name));
  return (
    <div class="celebration ending">
      <h2>{view.message?.text}</h2>
      <div class="chips">
        {commands.map(({ name, run }) => (
          <button type="button" key={name} name={name} class="chip" onClick={run}>
            {session.word(name)}
          </button>
        ))}
      </div>
    </div>
  );
}
