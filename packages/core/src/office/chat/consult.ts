// A tool that asks a colleague, who may look things up with its own tools but can do nothing and ask nobody.
import { z } from "zod";
import { agentSubject } from "../../agents/roster.ts";
import { persona } from "../../board/debate/briefing.ts";
import { iso } from "../../clock.ts";
import type { Context, Reader } from "../../context.ts";
import { pathOf } from "../../events/subject.ts";
import { LIMITS, requiredLine, requiredText } from "../../limits.ts";
import { recalling } from "../../memory/recall.ts";
import { ownersClock } from "../../settings/settings.ts";
import { askWithTools } from "../../tools/loop.ts";
import type { Grant } from "../../tools/permissions.ts";
import { defineTool, type Tool, ToolFailure } from "../../tools/tool.ts";
import { readFacts } from "../briefing/facts.ts";
import { factQuotes } from "../briefing/quotes.ts";
import { leadOf, readResidents, type Resident, roomId } from "../rooms.ts";
import { askOrFail } from "../while-watched.ts";
import { chatQuestion } from "./prompt.ts";

const NAME = "consult_colleague";
const STEPS = 3;

const onlyReads = ({ tool, level }: Grant): boolean =>
  tool.permission === "auto" && level === "auto" && tool.name !== NAME;

async function findColleague(r: Reader, who: string): Promise<Resident> {
  const residents = await readResidents(r);
  const wanted = who.toLowerCase();
  const room = roomId.safeParse(wanted).data;
  const found = room
    ? leadOf(room, residents)
    : residents.find(({ id, name, role }) =>
        [id, name, role].some((known) => known.toLowerCase() === wanted),
      );
  if (!found) throw new ToolFailure(`Nobody answers to that. The rooms are ${roomId.options.join(", ")}.`);
  if (r.actor.kind === "agent" && r.actor.agentId === found.id) throw new ToolFailure("That is you.");
  return found;
}

export const consultColleague: Tool = defineTool({
  name: NAME,
  description: "Asks one colleague one question, for their team's knowledge or view.",
  input: z.object({
    who: requiredLine(LIMITS.name).describe(
      "A name, or a room: executive, sre, finance, marketing, qa, data",
    ),
    question: requiredText(LIMITS.chatMessage),
  }),
  permission: "auto",
  oncePerErrand: true,
  titleOf: async (ctx, { who }) => (await findColleague(ctx, who)).name,
  async run(asCaller, { who, question }, { call, run }) {
    const colleague = await findColleague(asCaller, who);
    const ctx: Context = { ...asCaller, actor: { kind: "system" } };
    const now = (await ownersClock(ctx))(iso(ctx.clock.now()));
    const prompt = await recalling(ctx, colleague, {
      instructions: `${persona(colleague)}
A colleague who is talking to the owner consults you. Go by the data, and say so where it has no answer. The owner's time is ${now}.`,
      quotes: [
        ...(await factQuotes(ctx, await readFacts(ctx, colleague.room))).map((fact) => ({
          worth: 0,
          ...fact,
        })),
        { label: "your colleague's question", text: question },
      ].filter(({ text }) => text),
      task: "Answer the question in its language, in at most 120 words.",
    });
    const errand = { id: call.id, agentId: colleague.id, request: question, steps: STEPS, only: onlyReads };
    const { text } = await askOrFail(ctx, chatQuestion(ctx, prompt), (asked) =>
      askWithTools(ctx, run, errand, asked),
    );
    return [{ link: { title: colleague.name, href: pathOf(agentSubject(colleague.id)) }, text }];
  },
});
