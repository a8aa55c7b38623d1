import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import puppeteer from "puppeteer-core";

export const sizes = {
  phone: { width: 360, height: 640, hasTouch: true, isMobile: true },
  landscape: { width: 844, height: 390, hasTouch: true, isMobile: true },
  desktop: { width: 1440, height: 900 },
};

const patience = Number(process.env.PATIENCE ?? 60_000);
export const scratch = mkdtempSync(join(tmpdir(), "2048-web-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
const program = join(scratch, "2048");
execFileSync("go", ["build", "-o", program, "./cmd/2048"], { cwd: new URL("../..", import.meta.url) });

/** Home is a player's machine, with nothing on it. */
export class Home {
  dir = mkdtempSync(join(scratch, "home-"));
  env = { HOME: this.dir, LANG: "C.UTF-8" };

  run(...args) {
    return execFileSync(program, args, {
      env: this.env,
      cwd: this.dir,
      encoding: "utf8",
      stdio: "pipe",
      maxBuffer: 1 << 28,
    });
  }

  type(input, ...args) {
    return execFileSync(program, args, { env: this.env, cwd: this.dir, encoding: "utf8", input, maxBuffer: 1 << 28 });
  }

  json(...args) {
    return JSON.parse(this.run(...args, "--json"));
  }

  write(name, text) {
    writeFileSync(join(this.dir, name), text);
    return join(this.dir, name);
  }

  /** lose stores a game that the player has lost, with many mistakes, and returns its file. */
  lose(seed) {
    const apart = ["--data-dir", "bot"];
    this.run("auto", "--plain", "--player", "corner", "--seed", String(seed), ...apart);
    this.run("convert", "--to", "verse", "-o", `${seed}.vrs`, ...apart);
    this.run("import", `${seed}.vrs`);
    return join(this.dir, `${seed}.vrs`);
  }

  /** start makes a position the game to resume. */
  start(position) {
    this.type("hint\n", "--load", position, "--seed", "1");
  }

  /** serve starts "2048 web" until the test ends. */
  async serve(t, ...args) {
    const listen = args.includes("--listen") ? [] : ["--listen", "127.0.0.1:0"];
    const server = spawn(program, ["web", "--no-open", ...listen, ...args], { env: this.env, cwd: this.dir });
    const exited = once(server, "exit");
    const kill = () => server.kill("SIGKILL") && exited;
    t.after(kill);
    const [address] = await once(createInterface(server.stdout), "line");
    return { address, kill };
  }
}

export function launch(name = "chromium") {
  const executablePath = execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim();
  if (name.startsWith("firefox")) {
    return puppeteer.launch({ browser: "firefox", executablePath });
  }
  const args = ["--disable-gpu", "--disable-quic", "--disable-component-update"];
  // Chromium will not start as root with its sandbox.
  return puppeteer.launch({ executablePath, args: process.getuid?.() === 0 ? [...args, "--no-sandbox"] : args });
}

/** This runs in the page, and lets a test see what has been sent and answered. */
function watchTraffic() {
  window.traffic = { sent: 0, done: 0, slides: [] };
  const receive = (text) => {
    traffic.frame = JSON.parse(text);
    traffic.done = traffic.frame.done;
    traffic.isConnected = true;
    traffic.slides.push(...(traffic.frame.events ?? []).flatMap((event) => event.slide ?? []));
  };
  window.Worker = class extends Worker {
    constructor(address) {
      super(address);
      this.addEventListener("message", ({ data }) => data.frame && receive(data.frame));
    }

    postMessage(message) {
      traffic.sent = message.kind === "act" ? JSON.parse(message.message).number : traffic.sent;
      super.postMessage(message);
    }
  };
  window.WebSocket = class extends WebSocket {
    constructor(address) {
      super(address);
      this.addEventListener("close", () => {
        traffic.isConnected = false;
      });
      this.addEventListener("message", ({ data }) => receive(data));
    }

    send(text) {
      traffic.sent = JSON.parse(text).number;
      super.send(text);
    }
  };
}

/** Tab is one page, as a player uses it. */
export class Tab {
  static async open(t, browser, address, size = sizes.phone) {
    const tab = new Tab();
    tab.page = await browser.newPage();
    tab.errors = [];
    tab.page.on("pageerror", (error) => tab.errors.push(error.message));
    tab.page.on("console", (message) => /Content.Security/.test(message.text()) && tab.errors.push(message.text()));
    t.after(async () => {
      await tab.close();
      if (tab.errors.length > 0) {
        throw new Error(tab.errors.join("\n"));
      }
    });
    await tab.page.setViewport(size);
    await tab.page.evaluateOnNewDocument(watchTraffic);
    await tab.page.goto(address);
    await tab.finds("main.screen");
    return tab;
  }

  async close() {
    if (!this.page.isClosed()) {
      await this.page.close();
    }
  }

  async until(condition, ...args) {
    try {
      await this.page.waitForFunction(condition, { polling: 10, timeout: patience }, ...args);
    } catch (cause) {
      throw new Error(`${condition} ${args} never held; the page says: ${await this.text()}`, { cause });
    }
  }

  finds(selector) {
    return this.until((wanted) => document.querySelector(wanted), selector);
  }

  lacks(selector) {
    return this.until((unwanted) => !document.querySelector(unwanted), selector);
  }

  sees(pattern) {
    return this.until((source) => new RegExp(source).test(document.querySelector("#app").textContent), pattern.source);
  }

  text() {
    return this.page.evaluate(() => document.querySelector("#app").textContent);
  }

  answered() {
    return this.until(() => traffic.done >= traffic.sent);
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.answered();
    }
  }

  async tap(selector) {
    await this.finds(selector);
    await (this.page.viewport().hasTouch ? this.page.tap(selector) : this.page.click(selector));
    await this.answered();
  }

  button(name) {
    return this.tap(`button[name="${name}"]:not([aria-disabled="true"])`);
  }

  /** menu taps its way down the menu, by the numbers of the rows. */
  async menu(...rows) {
    await this.press("Escape");
    for (const row of rows) {
      await this.tap(`dialog li:nth-child(${row}) .row`);
    }
  }

  /** swipe drags a finger from a point, in steps. */
  async swipe([x, y], [across, down], steps = 4) {
    const touch = await this.page.touchscreen.touchStart(x, y);
    for (let step = 1; step <= steps; step++) {
      await touch.move(x + (across * step) / steps, y + (down * step) / steps);
    }
    await touch.end();
    await this.answered();
  }

  /** view returns the top screen, as the core gave it. */
  view() {
    return this.page.evaluate(() => traffic.frame.views.at(-1));
  }

  async reload() {
    await this.page.reload();
    await this.finds("main.screen");
  }

  async upload(path) {
    const [chooser] = await Promise.all([this.page.waitForFileChooser(), this.button("upload")]);
    await chooser.accept([path]);
  }

  /** board reads the first grid, as a position. */
  board() {
    return this.page.$eval('[role="grid"]', (grid) =>
      [...grid.querySelectorAll('[role="row"]')]
        .map((row) => [...row.querySelectorAll('[role="gridcell"]')].map((cell) => cell.textContent || 0).join(","))
        .join("/"),
    );
  }

  async playToTheEnd() {
    while (!(await this.page.$(".stage.over"))) {
      await this.press("ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp");
    }
  }
}

/** The rows of the menu. */
export const rows = {
  new: 1,
  daily: 2,
  ways: 3,
  review: 4,
  puzzles: 5,
  lessons: 6,
  games: 7,
  progress: 8,
  tools: 9,
  settings: 10,
  help: 11,
};
