// `npm run jarvis -- <arguments>`: the command, from a checkout.
import { ensureBuilt, ensureCommandBuilt, ensureInstalled } from "./workspace.js";

// npm passes a signal on only to the shell that it started. Debian's sh dies of it and leaves its child running.
const shell = process.ppid;
setInterval(() => {
  if (process.ppid !== shell) process.kill(process.pid, "SIGTERM");
}, 250).unref();

const args = process.argv.slice(2);
const servesBuiltPages =
  args.find((arg) => !arg.startsWith("-")) === "start" &&
  !args.some((arg) => ["--dev", "--help", "-h"].includes(arg));
ensureInstalled();
if (servesBuiltPages) ensureBuilt();
else ensureCommandBuilt();

// npm has moved to the checkout, where `.env` is. A file argument means a file where it was typed.
process.env.JARVIS_TYPED_IN = process.env.INIT_CWD ?? "";
// Imported rather than spawned, so that signals, the terminal and the exit code are the command's own.
await import(new URL("../../apps/server/dist/main.js", import.meta.url).href);
