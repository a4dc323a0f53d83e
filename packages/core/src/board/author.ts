import { findEmployed } from "../agents/roster.ts";
import type { Reader } from "../context.ts";
import { idInput, LIMITS, textInput } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import { readSettings } from "../settings/settings.ts";

export interface Author {
  author: string;
  authorName: string;
}

/** Who a key says is writing. The owner always writes as the owner. */
export const authorFields = { author: idInput.optional(), authorName: textInput(LIMITS.name).optional() };

export async function authorFor(r: Reader, claimed: Partial<Author>): Promise<Author> {
  if (r.actor.kind === "owner") return { author: "owner", authorName: (await readSettings(r)).ownerName };
  const author = r.actor.kind === "agent" ? r.actor.agentId : (claimed.author ?? "jarvis");
  const name = author === "jarvis" ? "Jarvis" : (await findEmployed(r, author))?.name;
  if (!name) throw new Refusal("unknown_author");
  return { author, authorName: claimed.authorName || name };
}
