import { ensureBuilt, ensureInstalled } from "./workspace.js";

ensureInstalled();
ensureBuilt();
// Imported rather than spawned, so that signals sent to this process reach the server itself.
await import(new URL("../../apps/server/dist/main.js", import.meta.url).href);
