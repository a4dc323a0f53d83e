import { createHash } from "node:crypto";
import { nameOf, panelist } from "../../agents/roster.ts";

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** Letters in place of names, dealt afresh for each reader, and the same again when a job is repeated. */
export class Masks {
  /** Agent ids by letter, in reading order. */
  readonly agents: Map<string, string>;

  constructor(debateId: string, reader: string, agentIds: string[]) {
    const rank = (id: string): string =>
      createHash("sha256").update(`${debateId} ${reader} ${id}`).digest("hex");
    const shuffled = agentIds.toSorted((a, b) => rank(a).localeCompare(rank(b)));
    this.agents = new Map(shuffled.map((id, i) => [LETTERS.charAt(i), id]));
  }

  /** The same things by letter instead of by agent, in reading order. */
  deal<T>(byAgent: Map<string, T>): Map<string, T> {
    return new Map(
      [...this.agents].flatMap(([letter, id]) => {
        const thing = byAgent.get(id);
        return thing === undefined ? [] : [[letter, thing]];
      }),
    );
  }

  /** Agents are told not to name themselves, and sometimes do. */
  hide(text: string): string {
    return [...this.agents].reduce((hidden, [letter, id]) => {
      const { name, role } = panelist(id);
      // Ids, names and roles hold only letters, spaces and hyphens, so they need no escaping.
      const itself = [role, ...name.split(" ")].join("|");
      // Part of a name counts only where an agent introduces itself: elsewhere, "Lee" may be a customer.
      const pattern = String.raw`\b(?:${id}|${name}|(?<=\b(?:as|am|I'm|I,) (?:the |an? |your )?)(?:${itself}))\b`;
      return hidden.replace(new RegExp(pattern, "gi"), `@${letter}`);
    }, text);
  }

  /** The letters mean nothing to anyone but this reader, so what it writes is stored with names. */
  reveal(text: string): string {
    return text.replace(/(?:\b[Pp]anell?ist @?|(?<!\w)@)([A-Z])\b/g, (match, letter: string) => {
      const id = this.agents.get(letter);
      return id ? nameOf(id) : match;
    });
  }
}
