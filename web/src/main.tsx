import { render } from "preact";
import { App } from "./App";
import { animate } from "./animate";
import { RecordedHost } from "./hosts/recorded";
import { SocketHost } from "./hosts/socket";
import { BackButton } from "./input/history";
import { listenToKeys } from "./input/keys";
import { listenToSwipes } from "./input/swipe";
import { Session } from "./session";

const root = document.getElementById("app") as HTMLElement;
root.replaceChildren();

const session: Session = new Session((events) => {
  const { lang, theme, animate: wantsAnimation } = session.look;
  const page = document.documentElement;
  page.lang = lang === "zh" ? "zh-Hans" : lang;
  page.dataset.theme = theme;
  page.classList.toggle("still", !wantsAnimation);
  render(<App session={session} />, root);
  animate(events, wantsAnimation);
  backButton.sync();
});
const backButton = new BackButton(session);
listenToKeys(session);
listenToSwipes(session);

// A review that was written as one file has its frames inside.
const recording = document.getElementById("recording")?.textContent;
const moves = document.getElementById("moves")?.textContent;
session.host = recording && moves ? new RecordedHost(session, recording, moves) : new SocketHost(session);
