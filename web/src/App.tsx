import { Toast } from "./parts/Toast";
import type { View } from "./protocol";
import { BoardScreen } from "./screens/BoardScreen";
import { MoreSheet, Overlay } from "./screens/Overlay";
import { PageScreen } from "./screens/PageScreen";
import type { Session } from "./session";

/** Most parts of a screen take these. */
export interface Props {
  session: Session;
  view: View;
}

export function App({ session }: { session: Session }) {
  const base = session.views[0];
  const top = session.top;
  if (!base || !top) {
    return <Toast banner={session.banner ?? { text: session.notice?.text ?? "..." }} />;
  }
  const Screen = base.board && !base.list ? BoardScreen : PageScreen;
  return (
    <>
      <Screen key={base.screen} session={session} view={base} />
      {top.overlay && <Overlay key={top.id} session={session} view={top} />}
      {session.showsMore && <MoreSheet session={session} view={top} />}
      <div role="alert">{session.banner && <Toast banner={session.banner} />}</div>
      <p class="unseen" role="status">
        {session.spoken}
      </p>
    </>
  );
}
