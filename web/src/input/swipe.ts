import type { Direction, View } from "../protocol";
import type { Session } from "../session";
import { steer } from "./steer";

/** A drag of so many pixels is a swipe, while the finger is still down. */
const swipeFrom = 16;
/** Its way must be so much longer along one axis than along the other, or it waits for more. */
const clearRatio = 1.2;
/** Safari goes back on a swipe that starts so near the side of the screen. */
const edgeWidth = 24;

function swipedView(session: Session): View | undefined {
  const view = session.top;
  const takesSwipes = view?.board && !view.list && !view.board.editing && !view.board.placing;
  return takesSwipes && !session.showsMore ? view : undefined;
}

export function listenToSwipes(session: Session): void {
  let start: PointerEvent | undefined;
  let swiped = false;

  addEventListener("pointerdown", (event) => {
    const isOwnGesture = event.target instanceof Element && event.target.closest("input");
    swiped = false;
    // A second finger is a pinch.
    start = event.isPrimary && event.button === 0 && !isOwnGesture ? event : undefined;
  });

  const follow = (event: PointerEvent) => {
    const view = swipedView(session);
    const direction = start?.pointerId === event.pointerId && directionOf(start, event);
    if (view && direction) {
      start = undefined;
      swiped = true;
      swipe(session, view, direction);
    }
  };
  addEventListener("pointermove", follow);
  // A browser that has this event sends it at once, and holds pointermove back until the next frame.
  addEventListener("pointerrawupdate", (event) => follow(event as PointerEvent));
  addEventListener("pointerup", (event) => {
    follow(event);
    start = undefined;
  });
  addEventListener("pointercancel", () => {
    start = undefined;
  });

  // A swipe that begins and ends on a button is no tap. A click by a key has no detail.
  addEventListener("click", (event) => swiped && event.detail > 0 && event.stopPropagation(), { capture: true });

  const holdEdge = ({ touches, target }: TouchEvent) => {
    const x = touches[0]?.clientX ?? edgeWidth;
    const isOnControl = target instanceof Element && target.closest("button, input");
    return swipedView(session) && !isOnControl && Math.min(x, innerWidth - x) < edgeWidth;
  };
  addEventListener("touchstart", (event) => holdEdge(event) && event.preventDefault(), { passive: false });

  // Chromium takes a quick drag for a fling, even where nothing scrolls, and drops a tap that follows one.
  const isSwiping = ({ touches, target }: TouchEvent) =>
    touches.length === 1 && swipedView(session) && target instanceof Element && !target.closest("input, .scrolls");
  addEventListener("touchmove", (event) => swiped && isSwiping(event) && event.preventDefault(), { passive: false });
}

function directionOf(from: PointerEvent, to: PointerEvent): Direction | undefined {
  const across = to.clientX - from.clientX;
  const down = to.clientY - from.clientY;
  const longer = Math.max(Math.abs(across), Math.abs(down));
  const shorter = Math.min(Math.abs(across), Math.abs(down));
  if (longer < swipeFrom || (longer < clearRatio * shorter && to.type !== "pointerup")) {
    return undefined;
  }
  if (Math.abs(across) > Math.abs(down)) {
    return across > 0 ? "right" : "left";
  }
  return down > 0 ? "down" : "up";
}

function swipe(session: Session, view: View, direction: Direction): void {
  if (!view.timeline) {
    steer(session, view, direction);
  } else if (direction === "left" || direction === "right") {
    // A game is leafed through as a book is.
    steer(session, view, direction === "left" ? "right" : "left");
  }
}
