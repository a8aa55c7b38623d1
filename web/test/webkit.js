// Plays, reloads and reviews on the static site in WebKit. It needs Debian's webkit2gtk-driver and a display, such as xvfb-run's.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { StaticHost } from "./static.js";

async function until(condition) {
  const deadline = Date.now() + 60_000;
  while (!(await condition().catch(() => false))) {
    assert.ok(Date.now() < deadline, `${condition} never held`);
    await pause(20);
  }
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

test("the site is played, reloaded and reviewed in WebKit", async (t) => {
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`, "--host=127.0.0.1"], { stdio: "ignore" });
  const call = async (path, body, method = body ? "POST" : "GET") => {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, value?.message);
    return value;
  };
  let session;
  t.after(() => call(session, undefined, "DELETE").finally(() => driver.kill()));
  await until(() => call("status"));
  session = `session/${(await call("session", { capabilities: {} })).sessionId}`;
  const run = (script) => call(`${session}/execute/sync`, { script: `return ${script}`, args: [] });
  const has = (selector) => run(`Boolean(document.querySelector('${selector}'))`);
  const board = () => run(`[...document.querySelectorAll('[role="gridcell"]')].map((cell) => cell.textContent).join()`);
  const press = (keys) => {
    const actions = [...keys].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
    return call(`${session}/actions`, { actions: [{ type: "key", id: "keys", actions }] });
  };

  await call(`${session}/url`, { url: (await StaticHost.start(t)).address });
  await until(() => has("main.play"));
  // The hint comes after all the moves before it.
  await press("asdwasdwi");
  await until(() => has(".arrow"));
  const played = await board();
  await call(`${session}/refresh`, {});
  await until(() => has("main.play"));
  assert.equal(await board(), played);
  await until(() => press("asdw".repeat(5)).then(() => has(".stage.over")));
  await press("v");
  await until(() => has(".review .chart"));
});
