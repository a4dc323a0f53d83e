import { z } from "zod";

/** Each in the words that an agent gets. The web app has its own, with a remedy. */
const FAULTS = {
  ended: "Its program ended",
  stopped: "It was changed or removed meanwhile",
  unreachable: "Its server could not be reached",
  denied: "Its server does not accept the headers",
  redirected: "Its server redirects elsewhere",
  timeout: "Its server did not answer in time",
  too_large: "Its server sent too much at once",
  bad_answer: "Its server did not answer as MCP requires",
  lost_secret: "It was sealed with another secrets.json",
} as const;

type Reason = keyof typeof FAULTS;
export const skillFault = z.enum(Object.keys(FAULTS) as Reason[]);

/** Why a skill's server cannot be used. */
export class SkillFault extends Error {
  constructor(
    readonly reason: Reason,
    readonly detail: string = "",
  ) {
    super(detail ? `${FAULTS[reason]}: ${detail}` : `${FAULTS[reason]}.`);
  }
}
