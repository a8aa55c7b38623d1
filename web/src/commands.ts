import { chooseFile, copyText, readUpload } from "./files";
import { type Action, offers, type Timeline, type View } from "./protocol";
import type { Session } from "./session";

/** A command is what a button does. Most are an offer of the view, by the same name. */
export interface Command {
  name: string;
  label: string;
  run(): void;
}

/** These offers are taken on the board, in a list or in a field, and get no button of their own. */
const taken = ["move", "select", "adjust", "answer", "set", "place", "paste", "seek", "puzzles"];
/** The view's label for these is that of a pair of keys. */
const relabelled = ["faster"];

export function commandsOf(session: Session, view: View): Command[] {
  const commands: Command[] = [];
  const add = (name: string, run: () => void, label = session.word(name)) => commands.push({ name, label, run });
  for (const { name, label } of view.offers ?? []) {
    if (name === "upload") {
      add(name, () => upload(session), label);
    } else if (!taken.includes(name)) {
      const action: Action = name === "change-tile" ? { name, tile: 2 } : { name };
      add(name, () => session.send(action, view), relabelled.includes(name) ? undefined : label);
    }
  }
  for (const [name, action] of view.timeline ? steps(view.screen, view.timeline) : []) {
    add(name, () => session.send(action, view));
  }
  if (view.share) {
    const label = session.word(view.screen === "link" ? "copy-link" : "copy");
    add("copy", () => copy(session, view.share?.join("\n") ?? ""), label);
  }
  if (view.share && "share" in navigator) {
    // It fails if the player changes their mind, which needs no word.
    add("send", () => navigator.share({ text: view.share?.join("\n") }).catch(() => {}));
  }
  if (view.screen === "analysis") {
    add("copy-position", () => copy(session, view.board?.tiles ?? ""));
  }
  return commands;
}

/** Returns the steps that lead anywhere. */
function steps(screen: string, { at, length, milestones = [] }: Timeline): Map<string, Action> {
  const kind = screen === "moves" ? "mistake" : "tile";
  const first = screen === "moves" ? 1 : 0;
  const open = new Map<string, Action>();
  const offerIf = (leads: boolean, name: string, action: Action) => leads && open.set(name, action);
  offerIf((milestones[0] ?? at) < at, `previous-${kind}`, { name: "jump", index: -1 });
  offerIf(at > first, "previous", { name: "step", index: -1 });
  offerIf(at < length, "next", { name: "step", index: 1 });
  offerIf((milestones.at(-1) ?? at) > at, `next-${kind}`, { name: "jump", index: 1 });
  return open;
}

function upload(session: Session): void {
  session.showMore(false);
  chooseFile((file) => {
    if (file.size > (session.host?.largestFile ?? 0)) {
      session.tell({ text: session.word("too-large"), tone: "bad" });
      return;
    }
    readUpload(file).then(
      (action) => session.send(action),
      (error) => session.tell({ text: String(error), tone: "bad" }),
    );
  });
}

function copy(session: Session, text: string): void {
  const copied = copyText(text);
  session.showMore(false);
  session.tell({ text: copied ? session.word("copied") : text });
}

/**
 * Each slot of a screen's toolbar shows the first of its commands that is open, and
 * otherwise stays in its place, greyed. So no button moves under a thumb.
 */
const slots: Record<string, string[][]> = {
  play: [["undo"], ["hint", "review"], ["menu"]],
  speedrun: [["retry"], ["undo"], ["hint", "review"], ["menu"]],
  watch: [["slower"], ["pause"], ["faster"], ["auto"]],
  review: [["hint", "pause", "new"], ["retry"], ["every-move"], ["continue"]],
  stages: [["every-move"], ["details"], ["drill", "go-to"]],
  moves: [["previous-mistake"], ["previous"], ["retry"], ["next"], ["next-mistake"]],
  replay: [["previous-tile"], ["previous"], ["pause"], ["next"], ["next-tile"]],
  analysis: [["undo"], ["redo", "change-tile"], ["edit", "drop", "continue"], ["drill", "play-on", "clear"]],
  lesson: [["undo"], ["hint"], ["retry"], ["continue"]],
  practice: [["hint", "pause"], ["retry"], ["continue", "new"]],
  drill: [["undo"], ["hint"], ["retry"], ["auto"]],
  games: [["choose"], ["every-move"], ["details"], ["upload"]],
  results: [["every-move"]],
  table: [["no"], ["yes"]],
};

export function slotsOf(view: View, commands: Command[]): string[][] {
  const isWatching = !view.timeline && commands.some(({ name }) => name === "faster");
  if (isWatching) {
    return slots.watch ?? [];
  }
  if (view.screen === "details" && offers(view, "every-move")) {
    return slots.results ?? [];
  }
  return slots[view.speedrun ? "speedrun" : view.screen] ?? [];
}

/** Returns the commands that the toolbar and the header have no place for. */
export function otherCommands(view: View, commands: Command[]): Command[] {
  const shown = slotsOf(view, commands).map((slot) => slot.find((name) => commands.some((c) => c.name === name)));
  // On a page, these do what Back or a tap on a row does.
  const needless = view.board && !view.list ? ["back", "every-move"] : ["back", "choose", "continue", "details"];
  return commands.filter(({ name }) => !shown.includes(name) && !needless.includes(name));
}
