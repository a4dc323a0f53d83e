import { appendFileSync } from "node:fs";
import path from "node:path";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { notesServer } from "./notes-server.js";

const [folder = "", ...flags] = process.argv.slice(2);
appendFileSync(path.join(folder, "pids"), `${process.pid}\n`);
// As careless servers do: it writes other things to stdout, and stays when its input closes.
console.log('Starting\n{"level":"info"}');
setInterval(() => undefined, 60_000);
serveStdio(() => notesServer(folder), { legacy: flags.includes("--modern") ? "reject" : "serve" });
