import { type Comment, Priority, type Resolution } from "@jarvis/db";
import type { Prompt, Quote } from "@jarvis/llm";
import { z } from "zod";
import { SYNTHESIZER_ID } from "../../agents/roster.ts";
import type { Context, Reader } from "../../context.ts";
import { briefing, commentQuotes, HOUSE_RULES, motion } from "./briefing.ts";
import { agentIn, type Round } from "./load.ts";
import type { Masks } from "./masks.ts";
import { statementRecord, tallyLines } from "./records.ts";
import { type TaskDraft, taskDraftList, textList } from "./shapes.ts";
import { prose, readTurns, wholeNumber } from "./turn.ts";

export interface ResolutionReply {
  reasons: string[];
  verdict: string;
  summary: string;
  expectedOutcome: string;
  checkInDays: number;
  tasks: TaskDraft[];
}

function verdictsOf({ options }: Round): string[] {
  return [...(options.length > 0 ? options.map(({ id }) => `option ${id}`) : ["adopt"]), "reject", "defer"];
}

export function resolutionSchema(round: Round): z.ZodType<ResolutionReply> {
  return z.object({
    reasons: z.array(prose),
    verdict: z.enum(verdictsOf(round)),
    summary: prose,
    expectedOutcome: prose,
    checkInDays: wholeNumber,
    tasks: z.array(
      z.object({ title: prose, detail: z.string(), doneWhen: prose, priority: z.enum(Priority) }),
    ),
  });
}

export async function resolutionPrompt(
  ctx: Context,
  round: Round,
  masks: Masks,
  comments: Comment[],
): Promise<Prompt> {
  const verdicts = verdictsOf(round).map((verdict) => `"${verdict}"`);
  const answers = comments.filter(({ kind }) => kind === "reply").map(({ content }) => content);
  const quotes = [
    ...(await briefing(ctx, round, SYNTHESIZER_ID)),
    ...(await panelQuotes(ctx, round, masks)),
    { label: "final positions", text: tallyLines(round).join("\n") },
    { label: "your draft", text: round.resolution ? masks.hide(draftText(round.resolution)) : "" },
    ...commentQuotes(comments, "comments"),
    { label: "the panel's answers to the owner", text: masks.hide(answers.join("\n\n")) },
  ];
  const work = round.resolution
    ? "Revise your draft in the light of the comments and the post as they now stand, keeping whatever they do not affect, and give it whole"
    : "Write the resolution";
  return {
    instructions: `You write the resolutions of a one-person company's advisory board. ${agentIn(round, SYNTHESIZER_ID).brief} Leave out the tally and the list of dissenters, which are added for you. ${HOUSE_RULES}`,
    quotes: quotes.filter((quote) => quote.text),
    task: `${motion(round)}
${work} as a JSON object:
- reasons: 2 to 4 sentences that decide it, one of them answering the strongest objection
- verdict: one of ${verdicts.join(", ")}. Defer only if a named fact must be found first
- summary: the decision, in one or two sentences
- expectedOutcome: what will be observably true if this was right
- checkInDays: in how many days that can be checked
- tasks: 0 to 5 pieces of work that follow from the verdict, each with a title, a detail, a doneWhen that can be checked, and a priority (urgent, high, medium or low)`,
  };
}

/** Each agent's last word comes first, where a cut to fit a small window cannot reach it. */
async function panelQuotes(r: Reader, round: Round, masks: Masks): Promise<Quote[]> {
  const turns = [...(await readTurns(r, round.id, "rebuttal")), ...(await readTurns(r, round.id, "opening"))];
  return [...masks.agents].map(([letter, { id }]) => {
    const records = turns
      .filter(({ agentId }) => agentId === id)
      .map(({ said }) => statementRecord(round, said));
    return { label: `panelist @${letter}`, text: masks.hide(records.join("\n\nEarlier, in the opening:\n")) };
  });
}

function draftText({ verdict, choice, summary, tasks, reasons, expectedOutcome }: Resolution): string {
  return [
    `Verdict: ${[verdict, choice].join(" ").trim()}. ${summary}`,
    ...taskDraftList
      .parse(tasks)
      .map(
        (task, i) =>
          `Task ${i + 1} (${task.priority}): ${task.title}. ${task.detail} Done when: ${task.doneWhen}`,
      ),
    ...textList.parse(reasons).map((reason) => `Reason: ${reason}`),
    `Expected outcome: ${expectedOutcome ?? ""}`,
  ].join("\n");
}
