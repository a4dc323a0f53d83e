import { ensureBuilt, ensureInstalled } from "./workspace.js";

// npm passes a signal on only to the shell that it started. Debian's sh dies of it and leaves its child running.
const shell = process.ppid;
setInterval(() => {
  if (process.ppid !== shell) process.kill(process.pid, "SIGTERM");
}, 250).unref();

ensureInstalled();
ensureBuilt();
// Imported rather than spawned, so that signals sent to this process reach the server itself.
await import(new URL("../../apps/server/dist/main.js", import.meta.url).href);
