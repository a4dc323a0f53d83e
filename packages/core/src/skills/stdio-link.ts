// A server as a program. The SDK's own transport would leave it running after `kill -9`, and its children always.
import { homedir } from "node:os";
import { PassThrough } from "node:stream";
import { ReadBuffer, serializeMessage, type Transport } from "@modelcontextprotocol/client";
import type { Scrubber } from "../config/scrubber.ts";
import { LIMITS } from "../limits.ts";
import { lastWords, Output, type OutputPiece, textOf } from "../process/output.ts";
import { runProcess } from "../process/run-process.ts";
import { clip } from "../text/clip.ts";
import type { Server } from "./definition.ts";
import { SkillFault } from "./fault.ts";
import type { Link, Lose } from "./link.ts";

const LINE = 200;
const LINES = 6;

export function stdioLink({ address, secrets }: Server, scrubber: Scrubber, lose: Lose): Link {
  const input = new PassThrough();
  const stop = new AbortController();
  const lines = new ReadBuffer();
  let bytesSinceMessage = 0;
  const stderr = new Output(scrubber);

  function hear(text: string): void {
    const bytes = Buffer.from(text);
    if ((bytesSinceMessage += bytes.length) > LIMITS.skillAnswerBytes)
      return lose(new SkillFault("too_large"));
    lines.append(bytes);
    for (;;) {
      try {
        const message = lines.readMessage();
        if (!message) return;
        bytesSinceMessage = 0;
        transport.onmessage?.(message);
      } catch {
        // A line of JSON that is no message, as a careless logger writes.
      }
    }
  }

  const ended = runProcess({
    ...{ file: "/bin/sh", args: ["-c", address], cwd: homedir(), env: secrets, input, signal: stop.signal },
    onOutput: (stream, text) => (stream === "stdout" ? hear(text) : stderr.write(stream, text)),
  }).then(
    ({ exitCode, signal }) => {
      stderr.end();
      lose(new SkillFault("ended", epitaph(signal ?? `exit code ${String(exitCode)}`, stderr.pieces())));
    },
    (error: unknown) => lose(new SkillFault("ended", (error as Error).message)),
  );

  const close = (): Promise<void> => (input.end(), stop.abort(), ended);
  const transport: Transport = {
    start: () => Promise.resolve(),
    send: (message) => Promise.resolve(void (input.writable && input.write(serializeMessage(message)))),
    close: () => Promise.resolve(transport.onclose?.()),
  };
  return { transport, close };
}

/** One line that says the most, and under it the end of stderr, without a stack's frames. */
function epitaph(ending: string, stderr: OutputPiece[]): string {
  const headline = [ending, lastWords(stderr, true).trim()].filter(Boolean).join(": ");
  const lines = textOf(stderr)
    .split(/[\r\n]+/)
    .filter((line) => line.trim() && !/^\s+at /.test(line));
  return [headline, ...(lines.length > 1 ? lines.slice(-LINES) : [])]
    .map((line) => clip(line, LINE))
    .join("\n");
}
