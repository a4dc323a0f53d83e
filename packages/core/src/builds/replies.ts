// Reads what an agent says at the end of a turn.
import { parseJson, visibleText } from "@jarvis/llm";
import { z } from "zod";
import { LIMITS } from "../limits.ts";
import { clip, clipLine } from "../text/clip.ts";

const verdict = z.object({
  verdict: z
    .string()
    .trim()
    .toLowerCase()
    .pipe(z.enum(["approved", "changes_requested", "conflict"])),
  feedback: z
    .string()
    .nullish()
    .transform((text) => clip(text ?? "", LIMITS.agentComment)),
});
export type Verdict = z.output<typeof verdict>;

/** Only the last line counts, so a verdict that the reviewer quotes, or merely thinks, is none. */
export function readVerdict(text: string): Verdict | null {
  const lines = visibleText(text)
    .replace(/\s*```$/, "")
    .split("\n");
  return verdict.safeParse(parseJson(lines.at(-1) ?? "")).data ?? null;
}

export interface Report {
  summary: string;
  question: string | null;
  releaseNote: string | null;
  howToTry: string | null;
}

/** At the start of a line, as written or as markdown has dressed it. */
const LABEL = /^[#*_ ]{0,8}(QUESTION|RELEASE NOTE|HOW TO TRY)[*_]{0,2}:[*_]{0,2}/m;

export function readReport(text: string): Report {
  const [summary = "", ...parts] = visibleText(text).split(LABEL);
  const after = (label: string): string | undefined => {
    const at = parts.findLastIndex((part, i) => i % 2 === 0 && part === label);
    return at < 0 ? undefined : parts[at + 1]?.trim();
  };
  const question = after("QUESTION") ?? "";
  return {
    summary: clip(summary, LIMITS.spec),
    question: /^(?:none|n\/a|no|-|)\.?$/i.test(question) ? null : clip(question, LIMITS.agentComment),
    releaseNote: clipLine(after("RELEASE NOTE") ?? "", LIMITS.note) || null,
    howToTry: clip(after("HOW TO TRY") ?? "", LIMITS.agentComment) || null,
  };
}
