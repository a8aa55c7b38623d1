import type { Action, Frame } from "../protocol";

/** A host runs the game. The app only sends it actions, and draws the frames that come back. */
export interface Host {
  /** The most bytes that a file may have for it to be opened. */
  readonly largestFile?: number;
  /** With a view's id, the action is dropped if that view is no longer on top. */
  send(action: Action, view?: number): void;
}

/** A listener hears from a host. */
export interface Listener {
  frame(frame: Frame): void;
  /** A banner lies over the screen, and takes no keys from it. With none, it goes. */
  showBanner(banner?: Banner): void;
  word(name: string): string;
}

export interface Banner {
  text: string;
  /** This runs from 0 to 1. */
  progress?: number;
  buttons?: { name: string; label: string; run(): void }[];
}
