import { existsSync } from "node:fs";
import path from "node:path";
import { note, ok, problem, type Verdict } from "@jarvis/core";
import type { Pages } from "../server.ts";

/** What the command needs of the pages. Tests have a stand-in, so that they need no web build. */
export interface WebApp {
  pages: (options: { dev: boolean }) => Pages;
  check: () => Verdict;
}

export function checkWebBuild(folder: string): Verdict {
  if (existsSync(path.join(folder, ".next", "BUILD_ID"))) return ok("It is built.");
  // Only a checkout has the source.
  return existsSync(path.join(folder, "features"))
    ? note('The web app is not built yet. "npm start" builds it.')
    : problem(`The web app is missing from ${folder}. Install Jarvis Bridge again.`);
}
