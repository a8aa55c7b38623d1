import type { Props } from "../App";
import type { Chart as ChartView, Timeline } from "../protocol";

const height = 100;
/** A fault of this or worse is a mistake. */
const mistake = 2;

function outline(values: number[]): string {
  return values.map((value, i) => `${i},${height * (1 - value)} ${i + 1},${height * (1 - value)}`).join(" ");
}

export function Chart({ chart }: { chart: ChartView }) {
  const { points, moves, goals = [], at } = chart;
  const place = (move: number) => ({ left: `${(100 * (move - 0.5)) / moves}%` });
  const area = (values: number[]) => `0,${height} ${outline(values)} ${points.length},${height}`;
  // A goal is named only where its part is wide enough, so that no two names overprint.
  const named = goals.filter((goal, i) => ((goals[i + 1]?.move ?? moves) - goal.move) / moves > 0.13);
  const current = goals.findLast((goal) => goal.move <= (at ?? 0));
  return (
    <figure class="chart">
      <figcaption>{current?.title ?? chart.title}</figcaption>
      <div class="plot" aria-hidden="true">
        <svg viewBox={`0 0 ${points.length} ${height}`} preserveAspectRatio="none" aria-hidden="true">
          <polygon class="offered" points={area(points.map((point) => point.offered))} />
          <polygon class="left" points={area(points.map((point) => point.left))} />
          <polyline points={outline(points.map((point) => point.left))} />
        </svg>
        {goals.slice(1).map((goal) => (
          <i key={goal.move} class="divider" style={place(goal.move)} />
        ))}
        {named.map((goal) => (
          <i key={goal.move} class="goal" style={place(goal.move)} data-text={goal.text} />
        ))}
        {points.map(
          ({ fault = 0, left }, i) =>
            fault >= mistake && (
              <i
                key={i}
                class={`fault f${fault}`}
                style={{ left: `${(100 * (i + 0.5)) / points.length}%`, bottom: `${100 * left}%` }}
              />
            ),
        )}
        {Boolean(at) && <i class="at" style={place(at ?? 0)} />}
      </div>
      <div class="scale" aria-hidden="true" data-top={chart.scale[0]} data-bottom={chart.scale[2]} />
      {!at && (
        <p class="legend">
          {chart.counts.toReversed().map((count, i) => (
            <span key={count} class={`f${chart.counts.length - i}`}>
              {count}
            </span>
          ))}
        </p>
      )}
    </figure>
  );
}

/** Slider goes to any move. In a review it lies over the chart. */
export function Slider({ session, view, timeline }: Props & { timeline: Timeline }) {
  return (
    <input
      class="slider"
      type="range"
      aria-label={session.word("timeline")}
      min={view.chart ? 1 : 0}
      max={timeline.length}
      value={timeline.at}
      onInput={(event) => session.send({ name: "seek", index: event.currentTarget.valueAsNumber }, view)}
    />
  );
}
