import { commandsOf } from "../commands";
import { type Direction, offers, rowsOf, type View } from "../protocol";
import type { Session } from "../session";
import { steer } from "./steer";

/** These go by a key's place, so that they are under the left hand on any layout. */
const directionsByPlace: Record<string, Direction> = { KeyW: "up", KeyA: "left", KeyS: "down", KeyD: "right" };
const arrows: Record<string, Direction> = { ArrowUp: "up", ArrowLeft: "left", ArrowDown: "down", ArrowRight: "right" };
const directionsByLetter: Record<string, Direction> = { k: "up", h: "left", j: "down", l: "right" };

/** Each key runs the first of its commands that is open. They are the terminal's. */
export const commandKeys: Record<string, string[]> = {
  u: ["undo"],
  y: ["yes", "redo"],
  n: ["no", "new"],
  r: ["retry"],
  i: ["hint"],
  p: ["auto"],
  v: ["review"],
  f: ["every-move"],
  g: ["go-to"],
  b: ["analyze"],
  o: ["play-on"],
  z: ["drill"],
  e: ["edit"],
  t: ["turn"],
  m: ["mirror"],
  x: ["delete", "clear"],
  c: ["copy", "copy-position"],
  "4": ["change-tile"],
  "+": ["faster"],
  "=": ["faster"],
  "-": ["slower"],
  "?": ["help"],
  " ": ["pause", "drop"],
  Enter: ["continue"],
  Escape: ["back", "menu"],
};

/** The game takes these without advertising them. */
const alwaysInPlay = ["redo", "auto", "review", "undo", "hint", "new"];

export function listenToKeys(session: Session): void {
  addEventListener("keydown", (event) => {
    const view = session.top;
    if (
      view &&
      !event.ctrlKey &&
      !event.metaKey &&
      !event.altKey &&
      !isForControl(event) &&
      press(session, view, event)
    ) {
      event.preventDefault();
    }
  });
  addEventListener("paste", (event) => {
    if (session.top && offers(session.top, "paste")) {
      session.send({ name: "paste", text: event.clipboardData?.getData("text").slice(0, 1 << 17) });
    }
  });
  // A button that kept the focus after a click would take the next Space or Enter.
  addEventListener("mousedown", (event) => {
    if (event.target instanceof Element && event.target.closest("button")) {
      event.preventDefault();
    }
  });
}

function isForControl({ target, key }: KeyboardEvent): boolean {
  if (target instanceof HTMLInputElement && target.type === "text") {
    return key !== "Escape";
  }
  return target instanceof HTMLButtonElement && (key === "Enter" || key === " ");
}

/** A key of another script stands for the Latin letter in its place. */
function letterOf({ key, code }: KeyboardEvent): string {
  const isLatin = /^[\x20-\x7e]+$/.test(key) && key !== "Process";
  if (!isLatin && code.startsWith("Key")) {
    return code.slice("Key".length).toLowerCase();
  }
  return key.length === 1 ? key.toLowerCase() : key;
}

function press(session: Session, view: View, event: KeyboardEvent): boolean {
  const key = letterOf(event);
  const direction = arrows[key] ?? directionsByPlace[event.code] ?? directionsByLetter[key];
  if (session.showsMore && key === "Escape") {
    session.showMore(false);
    return true;
  }
  if (direction && (session.showsMore || view.list)) {
    return walkRows(direction);
  }
  if (direction && view.board) {
    steer(session, view, direction);
    return true;
  }
  return editCell(session, view, key) || jumpToEnd(session, view, key) || runCommand(session, view, key);
}

/** walkRows moves the focus through the list that is on top, and turns a row's value. */
function walkRows(direction: Direction): boolean {
  const scope = document.querySelector("dialog[open]") ?? document;
  const rows = [...scope.querySelectorAll<HTMLElement>(".row")];
  const focused = rows.find((row) => row.parentElement?.contains(document.activeElement));
  const current = focused ?? scope.querySelector<HTMLElement>(".row[aria-current]");
  if (direction === "left" || direction === "right") {
    current?.parentElement?.querySelector<HTMLElement>(`.adjust.${direction}`)?.click();
  } else {
    const at = current ? rows.indexOf(current) + (direction === "down" ? 1 : -1) : 0;
    rows.at(at % rows.length)?.focus();
  }
  return true;
}

function editCell(session: Session, view: View, key: string): boolean {
  const cell = session.cursor;
  if (view.board?.placing && ["Enter", "2", "4"].includes(key)) {
    session.send({ name: "place", cell, tile: key === "4" ? 2 : 1 });
    return true;
  }
  if (!view.board?.editing) {
    return false;
  }
  const now = Math.log2(rowsOf(view.board.tiles)[cell.Row]?.[cell.Col] || 1);
  const tiles: Record<string, number> = {
    "+": now + 1,
    "=": now + 1,
    "-": Math.max(0, now - 1),
    "2": 1,
    "4": 2,
    "8": 3,
  };
  const tile = ["0", "Delete", "Backspace"].includes(key) ? 0 : tiles[key];
  if (tile !== undefined) {
    session.send({ name: "set", cell, tile });
  }
  return tile !== undefined;
}

function jumpToEnd(session: Session, view: View, key: string): boolean {
  if (!view.timeline || (key !== "Home" && key !== "End")) {
    return false;
  }
  session.send({ name: "seek", index: key === "Home" ? 0 : view.timeline.length });
  return true;
}

function runCommand(session: Session, view: View, key: string): boolean {
  const commands = commandsOf(session, view);
  for (const name of commandKeys[key] ?? []) {
    if ((offers(view, name) && name !== "change-tile") || (view.screen === "play" && alwaysInPlay.includes(name))) {
      session.send({ name });
      return true;
    }
    const command = commands.find((open) => open.name === name);
    if (command) {
      command.run();
      return true;
    }
  }
  const spare = key === "Enter" && ["choose", "puzzles"].find((name) => offers(view, name));
  if (spare) {
    session.send({ name: spare });
  }
  return Boolean(spare);
}
