import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { type Defer, tempDir } from "./temp-dir.ts";

export interface Act {
  /** Printed one a line: an object as JSON, and a string as it is. */
  events?: (object | string)[];
  /** Shell to run before the events, and after them. */
  before?: string;
  after?: string;
}

export interface StandInCall {
  args: string[];
  env: Record<string, string>;
  input: string;
  pid: number;
}

/** A program in the place of a CLI. Each call plays the next act, and is recorded. */
export class StandIn {
  readonly folder: string;
  readonly file: string;
  private acts = 0;

  constructor(defer: Defer, name: string) {
    this.folder = tempDir(defer);
    this.file = path.join(this.folder, name);
    const script = String.raw`#!/bin/sh
PATH=/usr/bin:/bin n=0
while [ -e "${this.folder}/$n.args" ]; do n=$((n + 1)); done
call="${this.folder}/$n"
printf '%s\0' $$ "$@" > "$call.args"
env > "$call.env"
cat > "$call.input"
. "$call.sh"
`;
    writeFileSync(this.file, script, { mode: 0o755 });
  }

  plays(...acts: Act[]): this {
    for (const { events = [], before = "", after = "" } of acts) {
      const call = path.join(this.folder, String(this.acts++));
      const lines = events.map((event) => `${typeof event === "string" ? event : JSON.stringify(event)}\n`);
      writeFileSync(`${call}.events`, lines.join(""));
      writeFileSync(`${call}.sh`, `${before}\ncat "$call.events"\n${after}\n`);
    }
    return this;
  }

  get calls(): StandInCall[] {
    const calls: StandInCall[] = [];
    const file = (part: string): string => path.join(this.folder, `${calls.length}.${part}`);
    while (existsSync(file("input"))) {
      const [pid, ...args] = readFileSync(file("args"), "utf8").split("\0").slice(0, -1);
      const variables = readFileSync(file("env"), "utf8").matchAll(/^(\w+)=(.*)$/gm);
      const env = Object.fromEntries([...variables].map(([, name = "", value = ""]) => [name, value]));
      calls.push({ args, env, pid: Number(pid), input: readFileSync(file("input"), "utf8") });
    }
    return calls;
  }
}
