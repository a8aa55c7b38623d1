import { render } from "preact";
import { App } from "./App";
import { RecordedHost } from "./hosts/recorded";
import { SocketHost } from "./hosts/socket";
import { BackButton } from "./input/history";
import { listenToKeys } from "./input/keys";
import { listenToSwipes } from "./input/swipe";
import { dress } from "./look";
import { Session } from "./session";
import { Painter } from "./tiles/painter";

const root = document.getElementById("app") as HTMLElement;
root.replaceChildren();

const painter = new Painter();
const session: Session = new Session((events) => {
  dress(session.look);
  render(<App session={session} />, root);
  painter.show(session.views[0]?.board?.tiles ?? "", events, session.look);
  backButton.sync();
});
const backButton = new BackButton(session);
listenToKeys(session);
listenToSwipes(session);

// A review that was written as one file has its frames inside.
const recording = document.getElementById("recording")?.textContent;
const moves = document.getElementById("moves")?.textContent;
session.host = recording && moves ? new RecordedHost(session, recording, moves) : new SocketHost(session);
