import type { Action, Frame } from "../protocol";
import type { Host, Listener } from "./host";

/** The milliseconds before each new try at a connection. The last goes on for ever. */
const waits = [0, 50, 200, 500, 1000];
/** An action that has had no answer for so long is no longer what the player wants. */
const staleAfter = 10_000;
/** A connection that gives no answer for so long is taken to be dead. */
const silenceLimit = 4000;
/** A shorter break in the connection is not worth a word. */
const offlineAfter = 800;

interface Message {
  number: number;
  action: Action;
  view?: number;
}

/** SocketHost talks to "2048 web". It numbers its actions, so that after a cut none is lost and none done twice. */
export class SocketHost implements Host {
  /** The server takes no larger message. */
  readonly largestFile = 4 << 20;
  private readonly tab = crypto.getRandomValues(new Uint32Array(3)).join("-");
  private socket: WebSocket | undefined;
  /** A socket is ready once its first frame has said which actions arrived. */
  private ready = false;
  private failures = 0;
  private sent = 0;
  private unanswered: { message: Message; time: number }[] = [];
  private offlineTimer: number | undefined;
  private watchdog: number | undefined;

  constructor(private readonly listener: Listener) {
    this.connect();
  }

  send(action: Action, view?: number): void {
    // A move on a board that the player cannot see change would be a blind one.
    if (!this.ready) {
      return;
    }
    this.sent++;
    const message = { number: this.sent, action, view };
    this.unanswered.push({ message, time: Date.now() });
    this.socket?.send(JSON.stringify(message));
    this.watch();
  }

  private connect(): void {
    const address = new URL(`socket?tab=${this.tab}`, location.href);
    address.protocol = "ws:";
    this.socket = new WebSocket(address);
    this.socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    this.socket.onclose = () => this.reconnect();
    this.watch();
  }

  private watch(): void {
    this.watchdog ??= setTimeout(() => this.reconnect(), silenceLimit);
  }

  private stopWatching(): void {
    clearTimeout(this.watchdog);
    this.watchdog = undefined;
  }

  private reconnect(): void {
    this.stopWatching();
    if (this.socket) {
      this.socket.onmessage = null;
      this.socket.onclose = null;
      this.socket.close();
    }
    this.ready = false;
    this.offlineTimer ??= setTimeout(
      () => this.listener.showBanner({ text: this.listener.word("offline") }),
      offlineAfter,
    );
    setTimeout(() => this.connect(), waits[Math.min(this.failures, waits.length - 1)]);
    this.failures++;
  }

  private receive(frame: Frame): void {
    this.stopWatching();
    this.unanswered = this.unanswered.filter(({ message }) => message.number > (frame.done ?? 0));
    if (!this.ready) {
      this.resume(frame);
    }
    if (this.unanswered.length > 0) {
      this.watch();
    }
    this.listener.frame(frame);
  }

  private resume(first: Frame): void {
    this.ready = true;
    this.failures = 0;
    clearTimeout(this.offlineTimer);
    this.offlineTimer = undefined;
    this.listener.showBanner();
    if (first.forgotten || this.unanswered.some(({ time }) => Date.now() - time > staleAfter)) {
      this.unanswered = [];
    }
    for (const { message } of this.unanswered) {
      this.socket?.send(JSON.stringify(message));
    }
  }
}
