import type { Action, Frame } from "../protocol";

/** A host runs the game. The app only sends it actions, and draws the frames that come back. */
export interface Host {
  /** With a view's id, the action is dropped if that view is no longer on top. */
  send(action: Action, view?: number): void;
}

/** A listener hears from a host. */
export interface Listener {
  frame(frame: Frame): void;
  offline(): void;
}
