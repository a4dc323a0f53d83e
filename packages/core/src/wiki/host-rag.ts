// The Jarvis host's own search, lib/rag-query.mjs, as a source.
import path from "node:path";
import type { Context } from "../context.ts";
import { findHost } from "../crons/host/folder.ts";
import { codeOf, statOf } from "../files/read.ts";
import { LIMITS } from "../limits.ts";
import { runProcess } from "../process/run-process.ts";
import { readSettings } from "../settings/settings.ts";
import { clip, clipLine } from "../text/clip.ts";
import { WIKI_SUBJECT } from "./follower.ts";
import type { Source } from "./passages.ts";
import { hostFileIsPrivate } from "./privacy.ts";

const SCRIPT = "lib/rag-query.mjs";
const TIMEOUT_MS = 8000;
const MAX = { output: 100_000, passages: 3, passage: 900 };

export async function hasHostScript(ctx: Context): Promise<boolean> {
  return (await statOf((await findHost(ctx.env)).folder, SCRIPT))?.isFile() ?? false;
}

/** Nothing unless the owner has switched it on. A script that fails costs only its own passages, and the wiki says why. */
export async function askHost(
  ctx: Context,
  question: string,
  { signal, withPrivate = false }: { signal: AbortSignal; withPrivate?: boolean },
): Promise<Source[]> {
  const { hostRag } = await readSettings(ctx);
  if (hostRag === "off" || (hostRag === "private" && !withPrivate)) return [];
  const { output, fault } = await runScript(ctx, question, signal);
  if (fault !== ctx.wiki.hostFault) ctx.live.grew(WIKI_SUBJECT);
  ctx.wiki.hostFault = fault;
  await ctx.wiki.catchUp(ctx);

  const sources: Source[] = [];
  for (const block of output.split(/^### From: /m).slice(1)) {
    const [origin = "", ...lines] = block.split(/\r?\n/);
    const text = clip(ctx.scrubber.scrub(lines.join("\n")), MAX.passage);
    // A dash parts the file from its heading, but a name can have one too.
    const file = (/^.*?\.(?:md|markdown|mdx)(?= — )/i.exec(origin) ?? origin.split(" — "))[0]?.trim() ?? "";
    const isPrivate = await hostFileIsPrivate(ctx, file);
    if (!text || (isPrivate && !withPrivate)) continue;
    const title = clipLine(origin, LIMITS.title);
    sources.push({
      kind: "host",
      postId: null,
      path: file,
      title,
      text,
      ...(isPrivate && { private: true }),
    });
    if (sources.length === MAX.passages) break;
  }
  return sources;
}

async function runScript(
  ctx: Context,
  question: string,
  signal: AbortSignal,
): Promise<{ output: string; fault: string | null }> {
  const failed = (why: string): { output: string; fault: string } => ({
    output: "",
    fault: clipLine(ctx.scrubber.scrub(`${SCRIPT} ${why}`), 300),
  });
  if (!(await hasHostScript(ctx))) return failed("is missing.");
  const { folder } = await findHost(ctx.env);
  const printed = { stdout: "", stderr: "" };
  const timeout = AbortSignal.timeout(TIMEOUT_MS);
  try {
    const { exitCode } = await runProcess({
      file: process.execPath,
      // A query that starts with a dash could be taken for an option.
      args: [
        path.join(folder, SCRIPT),
        clipLine(ctx.scrubber.scrub(question), LIMITS.query).replace(/^[- ]+/, ""),
      ],
      cwd: folder,
      env: { BOT_HOME: folder },
      signal: AbortSignal.any([signal, timeout]),
      onOutput(stream, text) {
        if (printed[stream].length < MAX.output) printed[stream] += text;
      },
    });
    if (exitCode === 0) return { output: printed.stdout, fault: null };
    return failed(`ended with code ${String(exitCode)}. ${/^.*Error.*$/m.exec(printed.stderr)?.[0] ?? ""}`);
  } catch (error) {
    signal.throwIfAborted();
    return failed(timeout.aborted ? "took more than 8 s." : `could not be started: ${codeOf(error)}.`);
  }
}
