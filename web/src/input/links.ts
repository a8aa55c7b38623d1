import type { Session } from "../session";

/** The core refuses a link that is far shorter, and says why. */
const mostSent = 1 << 17;

/** Links passes on a link that the page was opened with, or that was typed into its address. */
export class Links {
  constructor(private readonly session: Session) {
    addEventListener("hashchange", () => this.follow());
  }

  follow(): void {
    const text = location.hash;
    if (this.session.top && text.startsWith("#v=")) {
      // A reload must not open it again.
      history.replaceState(history.state ?? {}, "", location.pathname + location.search);
      this.session.send({ name: "follow-link", text: text.slice(0, mostSent) });
    }
  }
}
