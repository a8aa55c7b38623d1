import { saveFile } from "./files";
import type { Banner, Host, Listener } from "./hosts/host";
import type { Action, Cell, Frame, GameEvent, Look, Note, View, Words } from "./protocol";

/** Session holds what the page shows: the host's latest frame, and the little that only a page needs to know. */
export class Session implements Listener {
  views: View[] = [];
  look: Look = { lang: "en", theme: "classic", animate: true };
  /** The notice stays until the player's next action. */
  notice: Note | undefined;
  /** What a screen reader says of the latest frame. */
  spoken = "";
  banner: Banner | undefined;
  /** The sheet of a screen's other actions is open. */
  showsMore = false;
  /** The cell that the analysis board edits. */
  cursor: Cell = { Row: 0, Col: 0 };
  host: Host | undefined;

  private words: Words = {};

  constructor(private readonly draw: (events: GameEvent[]) => void) {}

  get top(): View | undefined {
    return this.views.at(-1);
  }

  word(name: string): string {
    return this.words[name] ?? name;
  }

  sentences(texts: (string | undefined)[]): string {
    return texts.join(this.look.lang === "zh" ? "" : " ");
  }

  /** A key's action goes to whichever screen is on top when it arrives, so that none in a burst is lost. */
  send(action: Action, view?: View): void {
    this.notice = undefined;
    if (this.showsMore) {
      this.showMore(false);
    }
    this.host?.send(action, view?.id);
  }

  showMore(open: boolean): void {
    this.showsMore = open;
    this.draw([]);
  }

  point(cell: Cell): void {
    this.cursor = cell;
    this.draw([]);
  }

  tell(note: Note): void {
    this.notice = note;
    this.spoken = note.text ?? "";
    this.draw([]);
  }

  frame(frame: Frame): void {
    const before = this.top;
    this.views = frame.views;
    this.look = frame.look;
    this.words = frame.words ?? this.words;
    if (before?.id !== this.top?.id) {
      this.notice = undefined;
      this.showsMore = false;
    }
    const events = frame.events ?? [];
    for (const event of events) {
      this.hear(event);
    }
    this.speak(events, before);
    this.draw(events);
  }

  showBanner(banner?: Banner): void {
    if (banner !== this.banner) {
      this.banner = banner;
      this.draw([]);
    }
  }

  private hear({ kind, note, file }: GameEvent): void {
    if (file) {
      saveFile(file.name, file.text);
    } else if (kind === "failed") {
      this.notice = { ...note, tone: "bad" };
    } else if (kind === "moved") {
      this.notice = note?.text ? this.notice : undefined;
    } else if (kind === "told" || kind === "reminded") {
      this.notice = note;
    } else if ((kind === "started" || kind === "opened") && !this.top?.board?.over) {
      this.notice = note;
    }
  }

  private speak(events: GameEvent[], before: View | undefined): void {
    const news = sentencesOf(this.top).filter((sentence) => !sentencesOf(before).includes(sentence));
    const said = new Set([...events.map((event) => event.note?.text), ...news].filter(Boolean));
    if (said.size > 0) {
      this.spoken = [...said].join(" ");
    }
  }
}

function sentencesOf(view: View | undefined): (string | undefined)[] {
  const { message, warning, hint, comment } = view ?? {};
  const objection = comment?.objection ? [comment.objection.text, ...(comment.why ?? [])] : [];
  return [message?.text, warning, hint?.suggestion, hint?.brief, ...objection];
}
