import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { scratch } from "./harness.js";

const built = join(scratch, "site");
execFileSync("go", ["run", "./internal/dev/site", built], { cwd: new URL("../..", import.meta.url) });

const texts = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
const path = "/some/path/";

/** StaticHost serves the site as a plain file host does: under a path, with gzip for text, and no other header. */
export class StaticHost {
  /** A test may change these. */
  files = new Map(
    readdirSync(built, { recursive: true })
      .filter((name) => statSync(join(built, name)).isFile())
      .map((name) => [name, readFileSync(join(built, name))]),
  );
  /** Each request's file, and the bytes that were sent of it. */
  requests = [];

  static async start(t) {
    const host = new StaticHost();
    host.server = createServer((request, response) => host.answer(request, response)).listen(0, "127.0.0.1");
    await once(host.server, "listening");
    host.address = `http://127.0.0.1:${host.server.address().port}${path}`;
    t.after(() => host.stop());
    return host;
  }

  stop() {
    this.server.close();
    this.server.closeAllConnections();
  }

  nameOf(pattern) {
    return [...this.files.keys()].find((name) => pattern.test(name));
  }

  bytesSent(pattern) {
    return this.requests.filter(({ name }) => pattern.test(name)).reduce((total, { size }) => total + size, 0);
  }

  answer(request, response) {
    const name = request.url.startsWith(path) ? request.url.slice(path.length) || "index.html" : "";
    const type = texts[extname(name)];
    const file = this.files.get(name);
    const body = file && type ? gzipSync(file) : file;
    this.requests.push({ name, size: body?.length ?? 0 });
    response.writeHead(file ? 200 : 404, file && type ? { "Content-Type": type, "Content-Encoding": "gzip" } : {});
    this.send(response, body);
  }

  send(response, body) {
    response.end(body);
  }

  replaceIn(name, old, text) {
    this.files.set(name, Buffer.from(String(this.files.get(name)).replaceAll(old, text)));
  }
}
