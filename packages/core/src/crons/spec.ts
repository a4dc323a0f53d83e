// What each kind of job needs, as it is stored in `Cron.spec`.
import type { Cron } from "@jarvis/db";
import { z } from "zod";
import { headerName, headerValue, variableName } from "../config/named-secrets.ts";
import { distinct, idInput, LIMITS, requiredText, textInput, verbatimText } from "../limits.ts";

const policy = {
  /** For each attempt. */
  timeoutSec: z.int().min(1).max(LIMITS.timeoutSec).default(600),
  retries: z.int().min(0).max(LIMITS.retries).default(0),
  /** The wait before the first retry. It doubles with each. */
  backoffSec: z.int().min(1).max(LIMITS.backoffSec).default(30),
  /** When a slot comes while an earlier run is not over. */
  overlap: z.enum(["skip", "queue", "parallel"]).default("skip"),
  /** For the slots that passed while the server was stopped or asleep. */
  missed: z.enum(["once", "skip", "all"]).default("once"),
  dependsOn: z.array(idInput).max(LIMITS.dependencies).overwrite(distinct).default([]),
};

const shellSpec = z.object({
  kind: z.literal("shell"),
  // A script pasted on Windows would hand the shell a CR at the end of each line.
  command: requiredText(LIMITS.command).overwrite((text) => text.replaceAll("\r\n", "\n")),
  /** Blank means the home folder. */
  folder: textInput(LIMITS.path)
    .regex(/^(?:$|\/|~$|~\/)/, "must begin with / or ~/")
    .default(""),
  env: z
    .array(z.object({ name: variableName, value: verbatimText(LIMITS.variable) }))
    .max(LIMITS.variables)
    .default([]),
  ...policy,
});

/** `{{NAME}}` in the address, a header or the body stands for that secret. */
const httpSpec = z.object({
  kind: z.literal("http"),
  method: z.enum(["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"]).default("GET"),
  url: requiredText(LIMITS.path)
    .regex(/^(?:https?:\/\/\S+|\{\{\w+\}\}\S*)$/i, "must be an address that starts with http:// or https://")
    .refine((url) => !/^\w+:\/\/[^/?#]*@/.test(url), "must not hold a user name or password: send a header"),
  headers: z
    .array(z.object({ name: headerName, value: headerValue }))
    .max(LIMITS.variables)
    .default([]),
  body: verbatimText(LIMITS.command).default(""),
  ...policy,
});

const promptSpec = z.object({
  kind: z.literal("prompt"),
  agentId: idInput,
  prompt: requiredText(LIMITS.command),
  /** The answer also goes on the board, as a note. */
  post: z.boolean().default(false),
  ...policy,
});

const pingSpec = z.object({
  kind: z.literal("ping"),
  /** How late a ping may be, and how long a run may take after its start ping. */
  graceSec: z.int().min(60).max(LIMITS.periodSec).default(3600),
  /** Without a schedule: the longest time from one run to the next. Null expects nothing. */
  everySec: z.int().min(60).max(LIMITS.periodSec).nullable().default(null),
  /** The crontab line that it was made from, for the owner to recognise. It is never run. */
  source: textInput(LIMITS.command).default(""),
});

/** As the host's task list has it. */
const hostSpec = z.object({
  kind: z.literal("host"),
  /** False for a job that only the host's log knows of. */
  listed: z.boolean(),
  priority: z.string().nullable(),
  hasPrompt: z.boolean(),
  hasScript: z.boolean(),
  timeoutSec: z.number().nullable(),
  /** What starts it besides its schedule. */
  eventTrigger: z.string().nullable(),
  /** Why its schedule could not be read. */
  scheduleFault: z.string().nullable(),
});

/** The owner defines all but a host's. */
export const specInput = z.discriminatedUnion("kind", [shellSpec, httpSpec, promptSpec, pingSpec]);
export const cronSpec = z.discriminatedUnion("kind", [...specInput.options, hostSpec]);

export type Spec = z.output<typeof cronSpec>;
export type SpecOf<Kind extends Spec["kind"]> = Extract<Spec, { kind: Kind }>;
export type LocalSpec = SpecOf<"shell" | "http" | "prompt">;

export const LOCAL_KINDS: LocalSpec["kind"][] = ["shell", "http", "prompt"];

/** It was validated when it was saved. */
export function specOf({ spec }: Pick<Cron, "spec">): Spec {
  return spec as Spec;
}

/** Null for a job that runs elsewhere. */
export function localSpecOf(cron: Pick<Cron, "spec">): LocalSpec | null {
  const spec = specOf(cron);
  return spec.kind === "ping" || spec.kind === "host" ? null : spec;
}

export const SECRET_REFERENCE = /\{\{ *(\w+) *\}\}/g;
