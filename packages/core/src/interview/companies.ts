// The kinds of company. Their pass marks are design choices, and no measure of any real employer's bar.
import { z } from "zod";
import type { Wording } from "../text/language.ts";
import { fold } from "../text/tokens.ts";

export const archetype = z.enum(["big-tech", "fintech", "start-up", "e-commerce", "enterprise", "agency"]);
type Archetype = z.output<typeof archetype>;

interface Company {
  passMark: number;
  /** What its interviewer listens for. */
  manner: string;
}

const ARCHETYPES: Record<Archetype, Company & { names: Wording }> = {
  "big-tech": {
    names: { en: "Big tech", ko: "빅테크" },
    passMark: 80,
    manner: "fundamentals, very large scale, and trade-offs that are said aloud",
  },
  fintech: {
    names: { en: "Fintech", ko: "핀테크" },
    passMark: 78,
    manner: "correctness with money, audit trails, and what happens when a step fails",
  },
  "start-up": {
    names: { en: "Start-up", ko: "스타트업" },
    passMark: 68,
    manner: "shipping soon with a small team, and knowing which corners may be cut",
  },
  "e-commerce": {
    names: { en: "E-commerce", ko: "이커머스" },
    passMark: 74,
    manner: "peaks of traffic, stock and orders that stay right, and the effect on sales",
  },
  enterprise: {
    names: { en: "Enterprise", ko: "대기업" },
    passMark: 72,
    manner: "old systems, compliance, and changes that many teams can live with",
  },
  agency: {
    names: { en: "Agency", ko: "에이전시" },
    passMark: 68,
    manner: "a client's deadline and budget, and explaining a choice to people who do not code",
  },
};

const ANY_OTHER: Company = { passMark: 70, manner: "sound reasoning and concrete experience" };

/** However it is typed: "Big Tech", "startup" or "핀테크". */
function archetypeOf(company: string): (typeof ARCHETYPES)[Archetype] | undefined {
  return Object.values(ARCHETYPES).find(({ names }) =>
    Object.values(names).map(fold).includes(fold(company)),
  );
}

export function companyOf(company: string): Company {
  return archetypeOf(company) ?? ANY_OTHER;
}

/** An archetype's name in each language, or the name as it was typed. */
export function namesOf(company: string): Wording {
  return archetypeOf(company)?.names ?? { en: company, ko: company };
}
