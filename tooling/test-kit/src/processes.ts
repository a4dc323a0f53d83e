import { execFileSync } from "node:child_process";

/** The command lines, of all that runs on this machine, that hold the text. */
export function processesWith(text: string): string[] {
  return execFileSync("ps", ["-A", "-ww", "-o", "args="], { encoding: "utf8", maxBuffer: Infinity })
    .split("\n")
    .filter((line) => line.includes(text));
}
