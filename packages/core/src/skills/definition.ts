// What the owner says of a skill. All that tells how to reach its server is sealed: people put keys in arguments too.
import { type Skill, SkillKind } from "@jarvis/db";
import { z } from "zod";
import { headerName, headerValue, secretVariables, variableName } from "../config/named-secrets.ts";
import { isTelling, SECRET_MARK, type Scrubber } from "../config/scrubber.ts";
import { unseal } from "../config/secrets.ts";
import type { Reader } from "../context.ts";
import { LIMITS, requiredText, textInput } from "../limits.ts";
import { unquote } from "../text/shell-words.ts";
import { findTypedSecrets } from "../text/typed-secrets.ts";

const address = requiredText(LIMITS.command).refine(
  (text) => !text.includes(SECRET_MARK),
  `holds ${SECRET_MARK}: type the real value in its place`,
);

/** One that is left out is removed, and one without a value keeps the value that it has. */
function pairsOf(
  name: z.ZodString,
  value: z.ZodString,
): z.ZodDefault<z.ZodArray<z.ZodObject<{ name: z.ZodString; value: z.ZodOptional<z.ZodString> }>>> {
  return z
    .array(z.object({ name, value: value.optional() }))
    .max(LIMITS.variables)
    .refine(
      (pairs) => new Set(pairs.map((pair) => pair.name)).size === pairs.length,
      "must not repeat a name",
    )
    .default([]);
}

/** In an edit, an address that is left out stays as it is. */
export const serverInput = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal(SkillKind.stdio),
    /** A command line, for `/bin/sh`. */
    address: address.overwrite((text) => text.replaceAll("\r\n", "\n")).optional(),
    secrets: pairsOf(variableName, textInput(LIMITS.variable)),
  }),
  z.object({
    kind: z.literal(SkillKind.http),
    address: address
      .regex(/^https?:\/\/\S+$/i, { error: "must start with http:// or https://", abort: true })
      .refine((url) => URL.canParse(url), "must be a web address")
      .refine((url) => !/^\w+:\/\/[^/?#]*@/.test(url), "must not hold a user name or password: send a header")
      .optional(),
    secrets: pairsOf(headerName, headerValue),
  }),
]);

export interface Server {
  kind: SkillKind;
  address: string;
  /** Its variables, or its headers. */
  secrets: Record<string, string>;
}

/** Null if any of it was sealed with another `secrets.json`. */
export function openServer(r: Reader, skill: Skill): Server | null {
  const opened = unseal(r.secrets, skill.sealedAddress);
  const { secrets, lost } = secretVariables(r, skill);
  return opened === null || lost !== undefined ? null : { kind: skill.kind, address: opened, secrets };
}

const CREDENTIAL = /key|token|secret|pass|pwd|auth|credential|cookie/i;
/** A path, or a site's bare address. */
const PLACE = /^(?:~?(?:\/[\w .@-]+)+\/?|https?:\/\/[\w.:-]+\/?)$/;

/** Every value is sealed, but to scrub "production" or a folder's name would garble what agents read. */
export function isCredential(name: string, value: string): boolean {
  if (CREDENTIAL.test(name)) return !/^(?:.{0,3}|true|false|none)$/i.test(value);
  return isTelling(value) && !PLACE.test(value);
}

/** Also those within a value, such as a database's address. `isKept` chooses among those typed in its own address. */
function credentialsOf(r: Reader, server: Server, isKept: (typed: string) => boolean): string[] {
  const typedIn = (text: string): string[] =>
    findTypedSecrets(r, text).map(({ start, end }) => unquote(text.slice(start, end)).trim());
  const named = Object.entries(server.secrets).flatMap(([name, value]) =>
    isCredential(name, value) ? [value, ...typedIn(value).filter(isTelling)] : [],
  );
  return [...named, ...typedIn(server.address).filter(isKept)].flatMap((value) => [
    value,
    value.replace(/^(?:Bearer|Basic|Token) +/i, ""),
  ]);
}

/** For whatever the server says. */
export function scrubberFor(r: Reader, server: Server): Scrubber {
  return r.scrubber.with(credentialsOf(r, server, (typed) => /^[^$].{3}/.test(typed)));
}

/** So that they reach no model and no log by another way either. A password such as "postgres" would garble them all. */
export function learnSecrets(r: Reader, skill: Skill): void {
  const server = openServer(r, skill);
  if (server) r.scrubber.learn(...credentialsOf(r, server, isTelling));
}
