import { offers } from "../protocol";
import type { Session } from "../session";

/**
 * The browser's Back closes the top screen. While there is one to close, the page keeps one
 * entry of its own in the history, so Back leaves the page only from the first screen.
 */
export class BackButton {
  /** The entry is being taken away by the page itself. */
  private isLeaving = false;

  constructor(private readonly session: Session) {
    history.replaceState(history.state ?? {}, "");
    // An entry with no state is an address that was typed, and no step back.
    addEventListener("popstate", ({ state }) => state && this.pop());
  }

  /** sync is called after each frame. */
  sync(): void {
    const hasEntry = history.state?.inner === true;
    if (this.isLeaving || this.canGoBack() === hasEntry) {
      return;
    }
    if (hasEntry) {
      this.isLeaving = true;
      history.back();
    } else {
      history.replaceState({}, "");
      history.pushState({ inner: true }, "");
    }
  }

  private canGoBack(): boolean {
    const { top, showsMore } = this.session;
    return showsMore || (top !== undefined && (offers(top, "back") || top.screen === "question"));
  }

  private pop(): void {
    if (this.isLeaving) {
      this.isLeaving = false;
      this.sync();
    } else if (this.session.showsMore) {
      this.session.showMore(false);
    } else if (this.canGoBack() && !history.state?.inner) {
      this.session.send({ name: "back" });
    }
  }
}
