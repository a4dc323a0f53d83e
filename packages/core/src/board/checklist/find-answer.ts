import type { Check } from "../../agents/checks.ts";
import { clipLine } from "../../text/clip.ts";
import type { Line } from "../../text/outline.ts";

const MAX_QUOTE = 240;

/** The clause raises the subject only to say that it is not settled. */
const UNSETTLED =
  /\b(?:tbd|tbc|todo|unknown|unclear|undecided|not sure|no idea|not yet|to be (?:decided|determined)|(?:have|has|do|did)(?:n't| not) (?:yet )?(?:know|decide|thought|think|figure|look|worked|check|consider|research|review|asked)\w*)\b|\b(?:no|not)\b.{0,40}\byet\b|\b(?:need|have) to (?:decide|define|figure|find|check|work out)|\?\s*$|미정|모르|모릅|아직/i;
/** A to-do that asks for the answer to be found. */
const ASKS_FOR_IT =
  /^(?:write|decide|define|figure|find|estimate|work out|plan|choose|pick|prepare|draft|add|create)\b|(?:정하기|작성|마련|산정)$/i;
/** A denial reaches four words on, and not past the end of an "if" or into a new subject. */
const DENIED_BEFORE =
  /(?:\b(?:no|not|never|without|cannot|lacks?|nobody|zero)|n't)(?: (?!(?:we|i|then|just|work|help) )[\w'-]+){0,4} $/i;
const DENIED_AFTER =
  /^[\w ]{0,12}: ?(?:(?:we|i|it|there)(?: is| are|'s| have)? )?(?:none|no|not|n\/a|nothing|impossible|don't|do not|can't|cannot|isn't)\b|^[\w ]{0,12} (?:is|are|would be|was|were)(?:n't| not| impossible| broken| missing| lacking)\b|^[^.,]{0,12}(?:없|않|불가|못)/i;

/** The first line that answers the check, or null. Raising the subject as a question or a gap is no answer. */
export function findAnswer(check: Check, lines: Line[]): string | null {
  for (const [i, line] of lines.entries()) {
    if (!isStatement(line)) continue;
    if (line.kind === "heading" || line.text.endsWith(":")) {
      // A label says nothing by itself, and is read together with what stands under it.
      const next = lines[i + 1];
      if (!next || next.kind === "heading" || !isStatement(next)) continue;
      const labelled = `${line.text.replace(/[:?]$/, "")}: ${next.text}`;
      if (sentencesOf(labelled).some((sentence) => answers(check, sentence)))
        return clipLine(labelled, MAX_QUOTE);
      continue;
    }
    const sentence = sentencesOf(line.text).find((candidate) => answers(check, candidate));
    if (sentence) return clipLine(line.text.length <= MAX_QUOTE ? line.text : sentence, MAX_QUOTE);
  }
  return null;
}

function isStatement({ kind, checkbox, text }: Line): boolean {
  return kind !== "code" && !(checkbox === "open" && ASKS_FOR_IT.test(text));
}

function sentencesOf(text: string): string[] {
  return text.split(/(?<=[.!?。]) +/);
}

function answers({ answer, denialCounts }: Check, sentence: string): boolean {
  const clauses = sentence.replaceAll("’", "'").split(/; | (?:but|though|although) /i);
  return clauses.some((clause) => {
    const match = answer.exec(clause);
    if (!match || UNSETTLED.test(clause)) return false;
    const before = clause.slice(Math.max(0, match.index - 60), match.index);
    const after = clause.slice(match.index + match[0].length);
    return denialCounts === true || !(DENIED_BEFORE.test(before) || DENIED_AFTER.test(after));
  });
}
