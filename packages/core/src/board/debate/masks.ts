import { createHash } from "node:crypto";
import { eng } from "stopword";
import type { Agent } from "../../agents/roster.ts";
import { asPattern } from "../../text/pattern.ts";

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** Letters in place of names, dealt afresh for each reader, and the same again when a job is repeated. */
export class Masks {
  /** By letter, in reading order. */
  readonly agents: Map<string, Agent>;

  constructor(debateId: string, reader: string, agents: Agent[]) {
    const rank = ({ id }: Agent): string =>
      createHash("sha256").update(`${debateId} ${reader} ${id}`).digest("hex");
    const shuffled = agents.toSorted((a, b) => rank(a).localeCompare(rank(b)));
    this.agents = new Map(shuffled.map((agent, i) => [LETTERS.charAt(i), agent]));
  }

  /** The same things by letter instead of by agent id, in reading order. */
  deal<T>(byAgent: Map<string, T>): Map<string, T> {
    return new Map(
      [...this.agents].flatMap(([letter, { id }]) => {
        const thing = byAgent.get(id);
        return thing === undefined ? [] : [[letter, thing]];
      }),
    );
  }

  /** Agents are told not to name themselves, and sometimes do. */
  hide(text: string): string {
    return [...this.agents].reduce(
      (hidden, [letter, agent]) => withoutMentions(hidden, agent, `@${letter}`),
      text,
    );
  }

  /** The letters mean nothing to anyone but this reader, so what it writes is stored with names. */
  reveal(text: string): string {
    return text.replace(
      /(?:\b[Pp]anell?ist @?|(?<!\w)@)([A-Z])\b/g,
      (match, letter: string) => this.agents.get(letter)?.name ?? match,
    );
  }
}

function withoutMentions(text: string, { id, name, role }: Agent, mask: string): string {
  const anyOf = (texts: string[]): string => texts.map(asPattern).join("|");
  // Only Latin letters and digits end a match early, because Korean joins its particles to a name.
  const whole = (pattern: string, flags: string): RegExp =>
    new RegExp(String.raw`(?<![\p{L}\d])(?:${pattern})(?![\p{sc=Latin}\d])`, flags);
  const introduced = String.raw`\b(?:[Aa]s|am|I'm|I,) `;
  // One plain word counts only where an agent introduces itself: elsewhere, "Lee" may be a customer.
  const distinctive = [id, name].filter((one) => !/^[a-z]+$/i.test(one)).map((one) => anyOf([one]));
  const parts = [name, ...name.split(" ").filter((part) => !eng.includes(part.toLowerCase()))];
  return text
    .replace(
      whole([...distinctive, `(?<=${introduced}(?:the |an? |your )?)${anyOf([role])}`].join("|"), "giu"),
      mask,
    )
    .replace(whole(`(?<=${introduced})(?:${anyOf(parts)})`, "gu"), mask);
}
