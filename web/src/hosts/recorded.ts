import type { Action, Chart, Direction, GameEvent, Look, Note, Timeline, View, Words } from "../protocol";
import type { Host, Listener } from "./host";

// These are the types of the Go package report.

interface Still {
  view: View;
  events?: GameEvent[];
}

interface Exercise {
  move: number;
  ask: View;
  tries?: Record<Direction, { message: Note; right?: boolean; events?: GameEvent[] }>;
  answer?: Still[];
}

interface Stage {
  view: View;
  from: number;
  moments?: Exercise[];
}

interface Recording {
  look: Look;
  words: Words;
  chart: Chart;
  /** The last of the moments sums the review up. */
  moments?: Exercise[];
  /** These take the place of the moments in a long game. */
  stages?: Stage[];
  firstStage: number;
  mistakes: Record<number, Exercise>;
  /** The parts of the view of every move that are the same for all. */
  everyMove: View;
  details: View;
  help: View;
  prompt: View;
  linePace: number;
}

/** An open screen: what it shows, at which move, and the exercise that it sets, if any. */
interface Screen {
  view: View;
  move: number;
  exercise?: Exercise;
  /** The exercises that follow it. */
  rest?: Exercise[];
  stage?: Stage;
}

/** RecordedHost plays back what the core answered to each action of a review, when the page was written. */
export class RecordedHost implements Host {
  private readonly recording: Recording;
  /** Each line is parsed only when its move is shown. */
  private readonly moves: string[];
  private stack: Screen[] = [];
  private timer: number | undefined;

  constructor(
    private readonly listener: Listener,
    recording: string,
    moves: string,
  ) {
    this.recording = JSON.parse(recording);
    this.moves = moves.trim().split("\n");
    // An entry of the history that has no state is an address that was typed.
    addEventListener("popstate", ({ state }) => (state ? this.show() : this.openAt(location.href)));
    this.openAt(location.href);
  }

  send(action: Action): void {
    const top = this.stack.at(-1);
    if (!top) {
      return;
    }
    const isReading = !top.view.board && !top.stage;
    if (action.name === "back" || (isReading && (action.name === "details" || action.name === "continue"))) {
      this.back();
    } else if (action.name === "answer") {
      this.goTo(action.text ?? "");
    } else if (action.name === "help" && top.view.screen !== "help") {
      this.open({ view: this.recording.help, move: top.move });
    } else if (!isReading) {
      this.act(top, action);
    }
  }

  private act(top: Screen, action: Action): void {
    if (action.name === "details" || action.name === "go-to") {
      this.open({ view: action.name === "details" ? this.recording.details : this.recording.prompt, move: top.move });
    } else if (action.name === "seek" || action.name === "every-move") {
      this.seek(action.name === "seek" ? (action.index ?? 0) : top.move);
    } else if (top.view.timeline && (action.name === "step" || action.name === "jump")) {
      this.seek(destination(top.view.timeline, action));
    } else if (top.stage) {
      this.pick(top.stage, action);
    } else if (top.exercise) {
      this.practise(top, top.exercise, action);
    } else if (action.name === "retry" || action.name === "pause") {
      this.tryAgain(top.move, action.name === "pause");
    }
  }

  private pick(stage: Stage, action: Action): void {
    if (action.name === "select") {
      this.stack = [stageScreen(this.recording.stages?.[action.index ?? 0] ?? stage)];
      this.show();
    } else if (action.name === "choose" && stage.moments) {
      this.stack.push(...screensFrom(stage.moments));
      this.show();
    } else if (action.name === "choose") {
      this.seek(stage.from);
    }
  }

  private practise(top: Screen, exercise: Exercise, action: Action): void {
    const tried = top.view.board?.over ? undefined : action.direction && exercise.tries?.[action.direction];
    if (tried?.right) {
      this.play(top, exercise.answer ?? [], tried.message);
    } else if (tried) {
      top.view = { ...exercise.ask, message: tried.message };
      this.show(tried.events);
    } else if (action.name === "hint" || action.name === "pause") {
      this.play(top, exercise.answer ?? []);
    } else if (action.name === "retry") {
      clearTimeout(this.timer);
      top.view = exercise.ask;
      this.show();
    } else if (action.name === "continue") {
      this.goOn(top);
    }
  }

  private goOn({ rest = [] }: Screen): void {
    if (rest.length === 0) {
      this.back();
      return;
    }
    this.stack = [...this.stack.slice(0, -1), ...screensFrom(rest)];
    this.show();
  }

  private play(screen: Screen, stills: Still[], message?: Note): void {
    const [still, ...rest] = stills;
    clearTimeout(this.timer);
    // A line plays on behind another screen, and stops once its own has gone.
    if (still && this.stack.includes(screen)) {
      screen.view = { ...still.view, message: message ?? still.view.message };
      this.show(screen === this.stack.at(-1) ? still.events?.filter((event) => event.kind === "moved") : []);
      this.timer = setTimeout(() => this.play(screen, rest, message), this.recording.linePace);
    }
  }

  private tryAgain(move: number, answer: boolean): void {
    const exercise = this.recording.mistakes[move];
    if (exercise) {
      this.open(screenOf(exercise));
      this.send({ name: answer ? "hint" : "retry" });
    }
  }

  private seek(wanted: number): void {
    const move = Math.max(1, Math.min(wanted, this.moves.length));
    const { everyMove, mistakes } = this.recording;
    const view: View = { ...everyMove, ...JSON.parse(this.moves[move - 1] ?? "{}") };
    view.timeline = { ...everyMove.timeline, at: move, length: this.moves.length };
    view.offers = view.offers?.filter(({ name }) => mistakes[move] || (name !== "retry" && name !== "pause"));
    this.stack = this.stack.slice(0, 1);
    this.open({ view, move });
  }

  private goTo(text: string): void {
    const move = Number(text.normalize("NFKC"));
    if (Number.isInteger(move) && move >= 1 && move <= this.moves.length) {
      this.seek(move);
    } else {
      this.show([{ kind: "failed", view: 0, note: { text: this.recording.words["no-such-move"] } }]);
    }
  }

  private openAt(address: string): void {
    const { moments = [], stages, firstStage } = this.recording;
    const named = moments.findIndex((moment) => address.endsWith(hashOf(screenOf(moment))));
    const move = Number(/#move-(\d+)$/.exec(address)?.[1] ?? 0);
    const stage = stages?.[firstStage];
    this.stack = stage ? [stageScreen(stage)] : screensFrom(moments.slice(Math.max(0, named)));
    if (named >= 0 || move === 0) {
      this.show();
    } else {
      this.seek(move);
    }
  }

  private open(screen: Screen): void {
    this.stack.push(screen);
    this.show();
  }

  private back(): void {
    this.stack = this.stack.slice(0, Math.max(1, this.stack.length - 1));
    this.show();
  }

  private show(events?: GameEvent[]): void {
    const { look, words, chart } = this.recording;
    const shown = this.stack.slice(this.stack.findLastIndex((screen) => !screen.view.overlay));
    const views = shown.map(({ view, move }) => {
      const hasChart = view.board || view.screen === "details";
      return hasChart ? { ...view, chart: { ...chart, at: view.board ? move : 0 } } : view;
    });
    this.listener.frame({ views, events, look, words });
    history.replaceState(history.state ?? {}, "", shown[0] && hashOf(shown[0]));
  }
}

function screenOf(exercise: Exercise): Screen {
  return { view: exercise.ask, move: exercise.move, exercise };
}

/** Returns the screen of the first of some exercises, if there are any. */
function screensFrom([first, ...rest]: Exercise[]): Screen[] {
  return first ? [{ ...screenOf(first), rest }] : [];
}

function stageScreen(stage: Stage): Screen {
  return { view: stage.view, move: stage.from, stage };
}

function hashOf({ exercise, move, stage }: Screen): string {
  if (stage) {
    return "#stages";
  }
  return exercise && !exercise.tries ? "#summary" : `#move-${move}`;
}

function destination({ at, length, milestones = [] }: Timeline, { name, index = 0 }: Action): number {
  if (name === "step") {
    return at + index;
  }
  return index < 0 ? (milestones.findLast((move) => move < at) ?? 1) : (milestones.find((move) => move > at) ?? length);
}
