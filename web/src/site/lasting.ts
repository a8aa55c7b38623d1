import type { Frame } from "../protocol";

/** Lasting asks the browser never to clear the site's storage, and warns where it has not agreed. */
export class Lasting {
  /** This is undefined until the browser has answered. */
  private isGranted: boolean | undefined;
  private hasAsked = false;

  constructor() {
    // A page that was not served over HTTPS has no such promise to ask for.
    this.hear(navigator.storage?.persisted());
  }

  /** Firefox puts the question to the player, so it waits until they have something to keep. */
  annotate(frame: Frame, warning: string): Frame {
    const [view] = frame.views;
    const showsGames = view?.screen === "games" || view?.screen === "progress";
    if (!this.hasAsked && (showsGames || view?.board?.over)) {
      this.hasAsked = true;
      this.hear(navigator.storage?.persist());
    }
    if (showsGames && this.isGranted === false) {
      view.footnote = warning;
    }
    return frame;
  }

  private async hear(answer: Promise<boolean> | undefined): Promise<void> {
    this.isGranted = (await answer?.catch(() => false)) ?? false;
  }
}
