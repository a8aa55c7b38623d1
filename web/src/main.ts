import { RecordedHost } from "./hosts/recorded";
import { SocketHost } from "./hosts/socket";
import { start } from "./start";

// A review that was written as one file has its frames inside.
const recording = document.getElementById("recording")?.textContent;
const moves = document.getElementById("moves")?.textContent;
start((session) => (recording && moves ? new RecordedHost(session, recording, moves) : new SocketHost(session)));
