// moves has a frame for each move, and then one for the last board.
const byId = (id) => document.getElementById(id);
const tileColours = ["#cdc1b4", "#eee4da", "#f0dcb8", "#f2b179", "#f59563", "#f68a70", "#c8341a", "#f5e07a", "#b5cc4e",
  "#58bf8e", "#17708f", "#ffb800", "#8e44ad", "#b8255f", "#2f48b8", "#1b6b3c", "#6b3a14", "#24221e"];
const sides = [...document.querySelectorAll(".side")];
const marks = [...document.querySelectorAll(".mark")];
const mistakes = marks.map((mark) => Number(mark.dataset.move));
const lastBoard = moves.length;
const variationsPace = 800;
let current = 0;
let variationsTimer = 0;
let addressTimer = 0;

function tile(character) {
  const exponent = character.charCodeAt(0) - "A".charCodeAt(0);
  const cell = document.createElement("div");
  cell.textContent = exponent ? String(2 ** exponent) : "";
  cell.style.background = tileColours[Math.min(exponent, tileColours.length - 1)];
  cell.style.color = exponent === 6 || exponent === 10 || exponent > 11 ? "#fff" : "#303030";
  cell.style.setProperty("--digits", cell.textContent.length);
  return cell;
}

function drawBoard(figure, board) {
  figure.querySelector(".board").replaceChildren(...[...board].map(tile));
}

function show(number) {
  clearTimeout(variationsTimer);
  current = Math.max(1, Math.min(lastBoard, number));
  const move = moves[current - 1];
  byId("title").textContent = move.title;
  byId("grade").className = move.grade ? `tag ${move.grade}` : "";
  byId("grade").textContent = move.name ?? "";
  byId("move-facts").textContent = move.facts;
  byId("text").textContent = move.text;
  drawBoard(byId("position"), move.board);
  sides.forEach((figure, i) => {
    figure.style.visibility = move.sides ? "" : "hidden";
    figure.querySelector("figcaption").textContent = move.sides?.[i].title ?? "";
    figure.querySelector("p").textContent = "";
    drawBoard(figure, move.sides?.[i].board ?? move.board);
  });
  byId("made-up").hidden = true;
  byId("number").value = current < lastBoard ? current : "";
  byId("marker").style.left = `${(100 * (current - 1)) / (lastBoard - 1)}%`;
  byId("play").disabled = !move.sides?.[0].variations;
  byId("previous").disabled = current === 1;
  byId("next").disabled = current === lastBoard;
  byId("previous-mistake").disabled = !(mistakes[0] < current);
  byId("next-mistake").disabled = !(mistakes.at(-1) > current);
  for (const link of document.querySelectorAll("li a[aria-current]")) link.removeAttribute("aria-current");
  for (const link of document.querySelectorAll(`li a[data-move="${current}"]`)) link.setAttribute("aria-current", "true");
}

function playOut(made = 1) {
  const lines = moves[current - 1].sides;
  if (!lines?.[0].variations) return;
  clearTimeout(variationsTimer);
  byId("made-up").hidden = false;
  lines.forEach((line, i) => {
    const shown = Math.min(made, line.variations.length);
    const path = line.path.split(" ").slice(0, shown).join(" ");
    drawBoard(sides[i], line.variations[shown - 1]);
    sides[i].querySelector("p").textContent = shown === line.variations.length ? `${path}\n${line.end}` : path;
  });
  if (lines.some((line) => made < line.variations.length)) variationsTimer = setTimeout(playOut, variationsPace, made + 1);
}

// The address names the move. A jump is a place to come Back to, and a step is not.
function record(isJump) {
  clearTimeout(addressTimer);
  const address = current === lastBoard ? "#end" : `#move-${current}`;
  try {
    if (isJump && address !== location.hash) history.pushState(null, "", address);
    else history.replaceState(null, "", address);
  } catch {
    // Some browsers refuse when a held key changes the address too often.
    addressTimer = setTimeout(record, 1000, false);
  }
}

function step(by) {
  show(current + by);
  record(false);
}

function jump(number) {
  if (number === undefined) return;
  show(number);
  record(true);
}

function showAddress() {
  const named = location.hash.match(/^#(?:move|mistake)-(\d+)$/);
  if (location.hash === "#end") show(lastBoard);
  else show(named ? Number(named[1]) : firstShown);
}

const previousMistake = () => jump(mistakes.findLast((number) => number < current));
const nextMistake = () => jump(mistakes.find((number) => number > current));

// Marks are small and may overlap, so a click goes to the nearest one within a finger's reach.
function moveAt(x, y) {
  const chart = byId("chart").getBoundingClientRect();
  let move = 1 + Math.round(((x - chart.left) / chart.width) * (lastBoard - 1));
  let reach = 14;
  for (const mark of marks) {
    const box = mark.getBoundingClientRect();
    const distance = Math.hypot(box.left + box.width / 2 - x, box.top + box.height / 2 - y);
    if (distance < reach) {
      reach = distance;
      move = Number(mark.dataset.move);
    }
  }
  return move;
}

// A click's own place is rounded, and on a touch screen moved to the nearest link.
let pressed = null;
document.addEventListener("pointerdown", (event) => (pressed = { x: event.clientX, y: event.clientY }));

byId("chart").addEventListener("click", (event) => {
  event.preventDefault();
  jump(moveAt(pressed?.x ?? event.clientX, pressed?.y ?? event.clientY));
});
byId("story").addEventListener("click", (event) => {
  const link = event.target.closest("a[data-move]");
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  jump(Number(link.dataset.move));
  byId("viewer").scrollIntoView({ block: "nearest" });
});
byId("boards").addEventListener("pointerup", (event) => {
  const distance = event.clientX - (pressed?.x ?? event.clientX);
  if (event.isPrimary && Math.abs(distance) > 30) step(-Math.sign(distance));
});
byId("number").addEventListener("change", (event) => jump(Math.round(event.target.valueAsNumber) || current));
byId("previous").addEventListener("click", () => step(-1));
byId("next").addEventListener("click", () => step(1));
byId("previous-mistake").addEventListener("click", previousMistake);
byId("next-mistake").addEventListener("click", nextMistake);
byId("play").addEventListener("click", () => playOut());

const keys = new Map([
  ["ArrowLeft", () => step(-1)],
  ["ArrowRight", () => step(1)],
  ["p", previousMistake],
  ["n", nextMistake],
  ["Home", () => jump(1)],
  ["End", () => jump(lastBoard)],
  [" ", () => playOut()],
]);
document.addEventListener("keydown", (event) => {
  const act = keys.get(event.key) ?? keys.get(event.key.toLowerCase());
  const taken = event.target.matches("input") || (event.key === " " && event.target.matches("button"));
  if (!act || taken || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  act();
});

window.addEventListener("popstate", showAddress);
byId("viewer").hidden = false;
byId("marker").hidden = false;
showAddress();
record(false);
