import { start } from "../start";
import { WorkerHost } from "./host";

const contents = JSON.parse(document.getElementById("contents")?.textContent ?? "");
start((session) => new WorkerHost(session, contents));
