// A job's or a project's secrets are sealed in the database, and never leave the server again except to its programs.
import { z } from "zod";
import type { Reader } from "../context.ts";
import { LIMITS, textInput } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import { seal, unseal } from "./secrets.ts";

export const variableName = z
  .string()
  .trim()
  .max(LIMITS.name)
  .regex(/^[A-Za-z_]\w*$/, "must be letters, digits and _, and not begin with a digit");

export const headerName = textInput(LIMITS.name).regex(
  /^[\w!#$%&'*+.^`|~-]+$/,
  "must be a header's name, such as Accept",
);
export const headerValue = textInput(LIMITS.variable).regex(/^[\t -~]*$/, "must be one line of ASCII");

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

interface Holder {
  sealedSecrets: unknown;
}

function sealedOf(holder: Holder | null): Map<string, string> {
  return new Map(Object.entries(z.record(z.string(), z.string()).parse(holder?.sealedSecrets ?? {})));
}

export function sealSecrets(
  r: Reader,
  given: z.output<typeof secretsInput>,
  before: Holder | null,
  isScrubbed: (name: string, value: string) => boolean = () => true,
): Record<string, string> {
  const kept = sealedOf(before);
  return Object.fromEntries(
    given.map(({ name, value }) => {
      if (value && isScrubbed(name, value)) r.scrubber.learn(value);
      const sealed = value === undefined ? kept.get(name) : seal(r.secrets, value);
      if (sealed === undefined) throw new Refusal("secret_needs_value");
      return [name, sealed];
    }),
  );
}

/** A value is null if it was sealed with another `secrets.json`. */
export function openSecrets(r: Reader, holder: Holder): Map<string, string | null> {
  return new Map([...sealedOf(holder)].map(([name, sealed]) => [name, unseal(r.secrets, sealed)]));
}

/** One that is `lost` must be entered again. */
export const secretNames = z.array(z.object({ name: z.string(), lost: z.boolean() }));

export function nameSecrets(r: Reader, holder: Holder): z.output<typeof secretNames> {
  return [...openSecrets(r, holder)].map(([name, value]) => ({ name, lost: value === null }));
}

/** The values that can be opened, and the name of the first that cannot. */
export function secretVariables(
  r: Reader,
  holder: Holder,
): { secrets: Record<string, string>; lost?: string } {
  const opened = [...openSecrets(r, holder)];
  return {
    secrets: Object.fromEntries(opened.flatMap(([name, value]) => (value === null ? [] : [[name, value]]))),
    lost: opened.find(([, value]) => value === null)?.[0],
  };
}
