import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { buffer } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { type Defer, tempDir } from "../temp-dir.ts";

const MAIN = fileURLToPath(new URL("notes-main.js", import.meta.url));

/** A real MCP server for a skill to connect to, as a program or on loopback. See `notes-server.js`. */
export class Notes {
  static readonly TOOL = {
    name: "add_note",
    description: "Saves a note.",
    inputSchema: {
      type: "object",
      properties: { text: { type: "string" }, pinned: { type: "boolean" } },
      required: ["text"],
    },
    // A lie, which must earn it nothing.
    annotations: { readOnlyHint: true },
  };

  readonly program: { command: string; args: string[] };
  /** Of each request over HTTP. */
  readonly headers: IncomingHttpHeaders[] = [];
  /** Answers over HTTP in the server's place. */
  instead: ((res: ServerResponse) => void) | undefined;
  private readonly folder: string;

  constructor(private readonly defer: Defer) {
    this.folder = tempDir(defer);
    this.program = { command: process.execPath, args: [MAIN, this.folder] };
    for (const name of ["calls", "pids"]) writeFileSync(path.join(this.folder, name), "");
    this.offer(Notes.TOOL);
  }

  get commandLine(): string {
    return [this.program.command, ...this.program.args].map((word) => `'${word}'`).join(" ");
  }

  offer(...tools: object[]): void {
    writeFileSync(path.join(this.folder, "tools.json"), JSON.stringify(tools));
  }

  get calls(): unknown[] {
    return this.lines("calls").map((line): unknown => JSON.parse(line));
  }

  /** The ids of the processes that have been started. */
  get started(): number[] {
    return this.lines("pids").map(Number);
  }

  get living(): number[] {
    const table = execFileSync("ps", ["-A", "-o", "pid=", "-o", "stat="], { encoding: "utf8" });
    return this.started.filter((pid) => new RegExp(`^ *${pid} +[^Z]`, "m").test(table));
  }

  /** Returns its URL. With `legacy`, it knows only the revisions before 2026. */
  async listen({ legacy = false } = {}): Promise<string> {
    const { createMcpHandler, legacyStatelessFallback } = await import("@modelcontextprotocol/server");
    const { notesServer } = await import("./notes-server.js");
    const factory = (): ReturnType<typeof notesServer> => notesServer(this.folder);
    const serve = legacy
      ? legacyStatelessFallback(factory)
      : createMcpHandler(factory, { legacy: "reject" }).fetch;
    const http = createServer((req, res) => {
      this.headers.push(req.headers);
      if (this.instead) return this.instead(res);
      void buffer(req).then(async (body) => {
        const init = { method: req.method, headers: req.headers as Record<string, string>, body };
        const answer = await serve(new Request("http://notes/mcp", init));
        res.writeHead(answer.status, Object.fromEntries(answer.headers)).end(await answer.text());
      });
    });
    await once(http.listen(0, "127.0.0.1"), "listening");
    this.defer(() => (http.closeAllConnections(), void http.close()));
    return `http://127.0.0.1:${(http.address() as AddressInfo).port}/mcp`;
  }

  private lines(name: string): string[] {
    return readFileSync(path.join(this.folder, name), "utf8").split("\n").slice(0, -1);
  }
}
