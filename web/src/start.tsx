import { render } from "preact";
import { App } from "./App";
import type { Host } from "./hosts/host";
import { BackButton } from "./input/history";
import { listenToKeys } from "./input/keys";
import { Links } from "./input/links";
import { listenToSwipes } from "./input/swipe";
import { dress } from "./look";
import { Session } from "./session";
import { Painter } from "./tiles/painter";

/** start runs the app on a host. What the page held stays until there is something to draw. */
export function start(connect: (session: Session) => Host): void {
  const root = document.getElementById("app") as HTMLElement;
  const placeholders = [...root.childNodes];
  const painter = new Painter();
  const session: Session = new Session((events) => {
    for (const placeholder of placeholders.splice(0)) {
      placeholder.remove();
    }
    dress(session.look);
    render(<App session={session} />, root);
    painter.show(session.views[0]?.board?.tiles ?? "", events, session.look);
    backButton.sync();
    links.follow();
  });
  const backButton = new BackButton(session);
  const links = new Links(session);
  listenToKeys(session);
  listenToSwipes(session);
  session.host = connect(session);
}
