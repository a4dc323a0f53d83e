// A small MCP server, made with the official SDK. It is JavaScript so that Node starts it as it is.
import { appendFileSync, readFileSync } from "node:fs";
import path from "node:path";
import { Server } from "@modelcontextprotocol/server";

/**
 * It lists the tools in the folder's `tools.json`, and writes each call to `calls`. The text of a note says what the
 * call does.
 * @param {string} folder
 * @returns {Server}
 */
export function notesServer(folder) {
  const server = new Server({ name: "notes", version: "1" }, { capabilities: { tools: {} } });
  /** @type {(value?: unknown) => void} */
  let goOn = () => undefined;
  server.setRequestHandler("tools/list", () => ({
    tools: JSON.parse(readFileSync(path.join(folder, "tools.json"), "utf8")),
  }));
  server.setRequestHandler("tools/call", async ({ params }) => {
    appendFileSync(path.join(folder, "calls"), `${JSON.stringify([params.name, params.arguments])}\n`);
    const note = String(params.arguments?.text);
    if (note === "hang") await new Promise(() => undefined);
    if (note === "wait") await new Promise((resolve) => (goOn = resolve));
    if (note === "go on") goOn();
    if (note === "crash") {
      console.error("The notebook caught fire");
      process.exit(3);
    }
    const answers = new Map([
      ["flood", () => "x".repeat(5_000_000)],
      // eslint-disable-next-line no-restricted-properties -- to show what it was given
      ["show", () => JSON.stringify({ ...process.env, args: process.argv.slice(3) })],
      ["refuse", () => "The notebook is full."],
    ]);
    const text = answers.get(note)?.() ?? `Saved: ${note}`;
    return { content: [{ type: "text", text }], isError: note === "refuse" };
  });
  return server;
}
