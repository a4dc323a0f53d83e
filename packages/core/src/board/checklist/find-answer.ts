import type { Check } from "../../agents/checks.ts";
import { clipLine } from "../../text/clip.ts";
import type { Line } from "../../text/outline.ts";

const MAX_QUOTE = 240;

/** The line raises the subject only to say that it is not settled. */
const UNSETTLED =
  /\b(?:tbd|tbc|todo|unknown|unclear|undecided|not sure|no idea|not yet|to be (?:decided|determined)|(?:have|has|do|did)(?:n't| not) (?:yet )?(?:know|decided?|thought|figured|looked|worked))\b|\b(?:no|not)\b.{0,40}\byet\b|\b(?:need|have) to (?:decide|define|figure|find|work out)|\?\s*$|미정|모르|모릅|아직/i;
/** A to-do that asks for the answer to be found. */
const ASKS_FOR_IT =
  /^(?:write|decide|define|figure|find|estimate|work out|plan|choose|pick|prepare|draft|add|create)\b|(?:정하기|작성|마련|산정)$/i;
const DENIED_BEFORE =
  /(?:\b(?:no|not|never|without|cannot|lacks?|nobody)|n't)(?: (?!we |i |then |just )[\w'-]+){0,4} $/i;
const DENIED_AFTER =
  /^[\w ]{0,12}[:|] ?(?:none|no|n\/a|nothing)\b|^[\w ]{0,12} (?:is|are)(?:n't| not| impossible)\b|^[^.,]{0,12}(?:없|않|불가|못)/i;

/** The first line that answers the check, or null. Raising the subject as a question or a gap is no answer. */
export function findAnswer(check: Check, lines: Line[]): string | null {
  for (const [i, line] of lines.entries()) {
    const next = lines[i + 1];
    const isLabel = line.kind === "heading" || line.text.endsWith(":");
    if (
      isLabel &&
      next &&
      next.kind !== "heading" &&
      answers(check, `${line.text.replace(/[:?]$/, "")}: ${next.text}`)
    ) {
      return clipLine(`${line.text.replace(/:$/, "")}: ${next.text}`, MAX_QUOTE);
    }
    if (isLabel || (line.checkbox === "open" && ASKS_FOR_IT.test(line.text))) continue;
    const sentence = line.text.split(/(?<=[.!?。]) +/).find((candidate) => answers(check, candidate));
    if (sentence) return clipLine(line.text.length <= MAX_QUOTE ? line.text : sentence, MAX_QUOTE);
  }
  return null;
}

function answers({ answer, denialCounts }: Check, sentence: string): boolean {
  const text = sentence.replaceAll("’", "'");
  const match = answer.exec(text);
  if (!match || UNSETTLED.test(text)) return false;
  const before = text.slice(Math.max(0, match.index - 60), match.index);
  const after = text.slice(match.index + match[0].length);
  return denialCounts === true || !(DENIED_BEFORE.test(before) || DENIED_AFTER.test(after));
}
