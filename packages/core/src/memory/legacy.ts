// What a fired agent leaves, for a new hire to inherit.
import { z } from "zod";
import { type Agent, readAgents } from "../agents/roster.ts";
import type { Reader } from "../context.ts";
import { LIMITS } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import { recordOf } from "../scoring/record.ts";
import { dateIn } from "../settings/settings.ts";
import { languageOf } from "../text/language.ts";
import type { Write } from "../write.ts";
import { fitting, newestFirst } from "./choose.ts";
import { type Entry, type Memory, wholeText } from "./entries.ts";
import { tidy } from "./notes.ts";
import { openShelf, queueChange, readMemories } from "./shelves.ts";
import { isOutcome, WORDS } from "./wording.ts";

/** Its career, what is pinned, and the newest that fits an heir's budget. Its own files stay, in case it is hired back. */
export async function leaveLegacy(w: Write, agent: Agent, reason: string = ""): Promise<void> {
  // Outcomes are of its own calls, which an heir did not make. Its record sums them up.
  const known = newestFirst(await readMemories(w, agent.id)).filter(
    (entry) => entry.pinned || !isOutcome(entry),
  );
  const { forecasts, brier } = recordOf(await w.db.forecastTotal.findMany({ where: { agentId: agent.id } }));
  const date = await dateIn(w, 0);
  const words = WORDS[languageOf(`${agent.role} ${reason}`)];
  const career = [
    words.career(agent.name, agent.role, agent.hiredAt.slice(0, 10), date),
    brier !== null && words.record(forecasts, brier.toFixed(2)),
    reason && `${words.firedFor} ${tidy(w, reason)}`,
  ];
  const all = [{ text: career.filter(Boolean).join(" "), date, pinned: false }, ...known.map(standingAlone)];
  const added = fitting(all, LIMITS.longTermBytes, ({ text, pinned }) => (pinned ? "" : text));
  await queueChange(w, agent.id, { shelf: "legacy", added });
}

/** The legacy as it stands, with the owner's edits, becomes the heir's long-term memory. */
export async function inherit(w: Write, heirId: string, fromId: string): Promise<void> {
  const [from] = await readAgents(w, [fromId]);
  const entries = from?.firedAt ? (await openShelf(w, fromId, "legacy")).entries : [];
  if (entries.length === 0) throw new Refusal("no_legacy");
  await queueChange(w, heirId, { shelf: "long-term", added: entries.map(standingAlone) });
}

function standingAlone(entry: Entry): Memory {
  return { text: wholeText(entry), date: entry.date, pinned: entry.pinned };
}

export const legacyView = z.object({ id: z.string(), name: z.string(), role: z.string(), memories: z.int() });

export async function listLegacies(r: Reader): Promise<z.output<typeof legacyView>[]> {
  const legacies = [];
  for (const { id, name, role, firedAt } of await readAgents(r)) {
    const memories = firedAt ? (await openShelf(r, id, "legacy")).entries.length : 0;
    if (memories > 0) legacies.push({ id, name, role, memories });
  }
  return legacies;
}
