// A job's secrets are sealed in the database, and never leave the server again except to the job.
import type { Cron } from "@jarvis/db";
import { z } from "zod";
import { seal, unseal } from "../config/secrets.ts";
import type { Reader } from "../context.ts";
import { LIMITS, textInput } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import { variableName } from "./spec.ts";

/** One that is left out is removed, and one without a value keeps the value that it has. */
export const secretsInput = z
  .array(
    z.object({
      name: variableName,
      value: textInput(LIMITS.variable)
        .min(4, "must have 4 characters or more, to be found in output")
        .optional(),
    }),
  )
  .max(LIMITS.variables);

type Holder = Pick<Cron, "sealedSecrets">;

function sealedOf(cron: Holder | null): Map<string, string> {
  return new Map(Object.entries(z.record(z.string(), z.string()).parse(cron?.sealedSecrets ?? {})));
}

export function sealSecrets(
  r: Reader,
  given: z.output<typeof secretsInput>,
  before: Holder | null,
): Record<string, string> {
  const kept = sealedOf(before);
  return Object.fromEntries(
    given.map(({ name, value }) => {
      r.scrubber.learn(value);
      const sealed = value === undefined ? kept.get(name) : seal(r.secrets, value);
      if (sealed === undefined) throw new Refusal("secret_needs_value");
      return [name, sealed];
    }),
  );
}

/** A value is null if it was sealed with another `secrets.json`. */
export function openSecrets(r: Reader, cron: Holder): Map<string, string | null> {
  return new Map([...sealedOf(cron)].map(([name, sealed]) => [name, unseal(r.secrets, sealed)]));
}
