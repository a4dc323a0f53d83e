import { createHash } from "node:crypto";
import type { Agent } from "../../agents/roster.ts";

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
      (hidden, [letter, agent]) => hidden.replace(mentionsOf(agent), `@${letter}`),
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

function mentionsOf({ id, name, role }: Agent): RegExp {
  const anyOf = (texts: string[]): string =>
    texts.map((text) => text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&")).join("|");
  // One plain word counts only where an agent introduces itself: elsewhere, "Lee" may be a customer.
  const distinctive = [id, name].filter((text) => !/^[a-z]+$/i.test(text));
  const introduced = String.raw`(?<=\b(?:as|am|I'm|I,) (?:the |an? |your )?)(?:${anyOf([role, name, ...name.split(" ")])})`;
  const mentions = [...distinctive.map((text) => anyOf([text])), introduced].join("|");
  // Only Latin letters and digits end a match early, because Korean joins its particles to a name.
  return new RegExp(String.raw`(?<![\p{L}\d])(?:${mentions})(?![\p{sc=Latin}\d])`, "giu");
}
