"use strict";
const byId = (id) => document.getElementById(id);
const { words, columns, moves, chart, costliest } = JSON.parse(byId("data").textContent);
const tileColours = ["#cdc1b4", "#eee4da", "#f0dcb8", "#f2b179", "#f59563", "#f68a70", "#c8341a", "#f0da8c", "#eecf62",
  "#ecc43c", "#e6b422", "#ffc400", "#8e4fb8", "#6a3fb0", "#3d55b8", "#17708f", "#1b7a58", "#3c3a32"];
const slips = new Set(["inaccuracy", "mistake", "blunder"]);
let current = 0;

function element(tag, className, text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

function tile(character) {
  const exponent = character.charCodeAt(0) - "0".charCodeAt(0);
  const cell = element("div", "", exponent ? String(2 ** exponent) : "");
  cell.style.background = tileColours[Math.min(exponent, tileColours.length - 1)];
  cell.style.color = exponent === 6 || exponent > 11 ? "#fff" : "#3d352c";
  cell.style.setProperty("--digits", cell.textContent.length);
  return cell;
}

function show(index) {
  current = Math.max(0, Math.min(moves.length - 1, index));
  const move = moves[current];
  document.querySelectorAll(".board").forEach((board, i) => board.replaceChildren(...[...move.boards[i]].map(tile)));
  byId("move").textContent = move.title;
  Object.assign(byId("grade"), { className: move.grade, textContent: words[move.grade] });
  for (const id of ["played", "best", "text"]) byId(id).textContent = move[id];
  byId("seek").value = current;
  const here = Math.floor((current * chart.length) / moves.length);
  [...byId("chart").children].forEach((bar, i) => bar.classList.toggle("here", i === here));
}

// showSlip goes round the ends, so that the button always leads somewhere.
function showSlip(step) {
  for (let n = 1; n <= moves.length; n++) {
    const index = (current + n * step + moves.length) % moves.length;
    if (slips.has(moves[index].grade)) return show(index);
  }
}

for (const node of document.querySelectorAll("[data-word]")) node.textContent = words[node.dataset.word];
document.body.style.setProperty("--columns", columns);

for (const column of chart) {
  byId("chart").appendChild(element("div", column.worst)).style.height = `${100 * column.height}%`;
}
byId("chart").addEventListener("click", (event) => {
  const { left, width } = byId("chart").getBoundingClientRect();
  show(Math.floor(((event.clientX - left) / width) * moves.length));
});

for (const index of costliest) {
  const move = moves[index];
  const button = element("button", "");
  button.append(element("b", "", move.title), " ", element("span", `tag ${move.grade}`, `${words[move.grade]} −${move.loss}`), element("small", "", move.text));
  button.addEventListener("click", () => {
    show(index);
    byId("move").scrollIntoView({ block: "nearest" });
  });
  byId("costliest").appendChild(element("li", "")).append(button);
}

byId("seek").max = moves.length - 1;
byId("seek").addEventListener("input", (event) => show(Number(event.target.value)));
byId("previous").addEventListener("click", () => show(current - 1));
byId("next").addEventListener("click", () => show(current + 1));
byId("slip").addEventListener("click", () => showSlip(1));

const keys = {
  ArrowLeft: () => show(current - 1),
  ArrowRight: () => show(current + 1),
  ArrowUp: () => showSlip(-1),
  ArrowDown: () => showSlip(1),
  Home: () => show(0),
  End: () => show(moves.length - 1),
};
document.addEventListener("keydown", (event) => {
  if (!keys[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  keys[event.key]();
});

let swipeFrom = 0;
byId("boards").addEventListener("pointerdown", (event) => (swipeFrom = event.clientX));
byId("boards").addEventListener("pointerup", (event) => {
  const distance = event.clientX - swipeFrom;
  if (Math.abs(distance) > 30) show(current - Math.sign(distance));
});

show(costliest[0] ?? 0);
