// The `jarvis` command with a stand-in for the pages. Without arguments it serves.
import { ok } from "@jarvis/core";
import { run } from "../cli/program.ts";
import { plainPages } from "./plain-pages.ts";

await run(process.argv.length > 2 ? process.argv.slice(2) : ["start"], {
  pages: () => plainPages,
  check: () => ok("A stand-in."),
});
