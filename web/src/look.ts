import type { Look } from "./protocol";

let worn = "";

/** dress gives the page its language and theme. Setting one restyles every element, even to the value that it had. */
export function dress(look: Look): void {
  if (JSON.stringify(look) === worn) {
    return;
  }
  worn = JSON.stringify(look);
  const page = document.documentElement;
  page.lang = look.lang === "zh" ? "zh-Hans" : look.lang;
  page.dataset.theme = look.theme;
  page.classList.toggle("still", !look.animate);
}
