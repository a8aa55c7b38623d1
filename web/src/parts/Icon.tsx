const left = "M15 5l-7 7 7 7";
const right = "M9 5l7 7-7 7";
const farLeft = "M12 5l-7 7 7 7M19 5l-7 7 7 7";
const farRight = "M12 5l7 7-7 7M5 5l7 7-7 7";
const play = "M8 5v14l11-7z";
const onward = "M4 12h15M13 6l6 6-6 6";
const cross = "M6 6l12 12M18 6L6 18";
const tick = "M5 13l4 4 10-10";

/** Each is a line drawing on a square of 24, by the name of its command. */
const drawings: Record<string, string> = {
  back: left,
  previous: left,
  next: right,
  opens: right,
  "previous-mistake": farLeft,
  "previous-tile": farLeft,
  "next-mistake": farRight,
  "next-tile": farRight,
  slower: farLeft,
  faster: farRight,
  pause: "M4 6v12l9-6zM17 6v12M21 6v12",
  choose: play,
  "play-on": play,
  continue: onward,
  new: "M12 5v14M5 12h14",
  close: cross,
  no: cross,
  clear: cross,
  yes: tick,
  done: tick,
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3",
  retry: "M5 12a7 7 0 107-7H8M11 2L8 5l3 3",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0112 0c0 3-3 4-3 6z",
  menu: "M4 7h16M4 12h16M4 17h16",
  more: "M5 12h.5M12 12h.5M19 12h.5",
  review: "M4 4v16h16M8 9l4 5 3-3 5 5",
  "every-move": "M4 6h16v12H4zM9 6v12M15 6v12",
  "go-to": "M4 12h12M12 7l5 5-5 5M20 5v14",
  drill: "M12 4a8 8 0 1 0 0 16a8 8 0 1 0 0-16M12 9a3 3 0 1 0 0 6a3 3 0 1 0 0-6",
  details: "M8 5v14M4 9l4-4 4 4M16 19V5M12 15l4 4 4-4",
  auto: "M2 12c5-8 15-8 20 0-5 8-15 8-20 0zM12 10a2 2 0 100 4 2 2 0 000-4",
  edit: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  drop: "M5 5h14v14H5zM9 9h.2M15 15h.2M12 12h.2",
  "change-tile": "M15 20V4L5 15h14",
  upload: "M3 6h6l2 3h10v10H3z",
};

export function Icon({ name }: { name: string }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={drawings[name]} />
    </svg>
  );
}
