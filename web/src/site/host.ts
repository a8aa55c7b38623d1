import type { Banner, Host, Listener } from "../hosts/host";
import type { Action, Frame } from "../protocol";
import { Lasting } from "./lasting";
import type { Contents, FromWorker, ToWorker } from "./messages";
import { Updates } from "./updates";

/** WorkerHost runs the core in a worker, as WebAssembly. */
export class WorkerHost implements Host {
  readonly largestFile = 64 << 20;
  private readonly worker: Worker;
  private readonly updates = new Updates();
  private readonly lasting = new Lasting();
  private state: "starting" | "running" | "stopped" = "starting";
  private lang = navigator.language.startsWith("zh") ? "zh" : "en";
  private sent = 0;

  constructor(
    private readonly listener: Listener,
    private readonly contents: Contents,
  ) {
    this.worker = new Worker(contents.worker);
    this.worker.onmessage = ({ data }) => this.receive(data);
    this.worker.onerror = ({ message }) => this.receive({ kind: "failed", cause: message ?? contents.worker });
    const { connection } = navigator as { connection?: { saveData: boolean } };
    const site = new URL(".", location.href).href;
    this.post({ kind: "start", contents, site, languages: navigator.languages, mayPrefetch: !connection?.saveData });
  }

  send(action: Action, view?: number): void {
    if (this.state === "running") {
      this.sent++;
      this.post({ kind: "act", message: JSON.stringify({ number: this.sent, action, view }) });
    } else if (this.state === "stopped") {
      // The action was meant for a board that may have moved on, but a link holds for any.
      if (action.name === "follow-link" && action.text) {
        history.replaceState({}, "", action.text);
      }
      location.reload();
    }
  }

  private post(message: ToWorker): void {
    this.worker.postMessage(message);
  }

  private word(name: string, value = ""): string {
    return (this.contents.words[this.lang]?.[name] ?? name).replace("%s", () => value);
  }

  private receive(message: FromWorker): void {
    if (message.kind === "frame") {
      this.show(JSON.parse(message.frame), message.isStored);
    } else if (message.kind === "overtaken") {
      this.stop(this.word("overtaken"), "play-here");
    } else if (message.kind === "failed") {
      this.stop(this.word("failed", message.cause), "retry");
    } else {
      this.listener.showBanner(this.bannerOf(message));
    }
  }

  private bannerOf(message: Extract<FromWorker, { kind: "ask" | "progress" | "settled" }>): Banner | undefined {
    if (message.kind === "settled") {
      return undefined;
    }
    const size = `${Math.ceil(message.size / 1e6)} MB`;
    if (message.kind === "progress") {
      return { text: this.word("downloading", size), progress: message.done };
    }
    const button = (name: string, agrees: boolean) => ({
      name,
      label: this.word(name),
      run: () => this.post({ kind: "answer", agrees }),
    });
    return { text: this.word("ask", size), buttons: [button("fetch", true), button("not-now", false)] };
  }

  private show(frame: Frame, isStored: boolean): void {
    const isNewGame = frame.events?.some(({ kind }) => kind === "started") && frame.views[0]?.board?.moves === 0;
    const isAtRest = frame.done === this.sent && location.hash === "";
    this.lang = frame.look.lang;
    if (this.state === "starting") {
      this.state = "running";
      this.updates.watch();
    }
    // A reload would lose whatever is not stored.
    if (isNewGame && isAtRest && isStored && this.updates.apply()) {
      this.state = "starting";
      this.worker.terminate();
    }
    this.listener.frame(this.lasting.annotate(frame, this.word("may-clear")));
  }

  private stop(text: string, button: string): void {
    this.state = "stopped";
    this.worker.terminate();
    const again = { name: button, label: this.word(button), run: () => location.reload() };
    this.listener.showBanner({ text, buttons: [again] });
  }
}
