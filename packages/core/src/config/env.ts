// The only module that touches process.env.
import { existsSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { parse } from "dotenv";
import envPaths from "env-paths";
import { z } from "zod";
import { StartupError } from "../refusal.ts";
import { leftovers } from "./leftovers.ts";

export const httpUrl = z
  .url({
    protocol: /^https?$/,
    error: "must be an address that starts with http:// or https://",
    abort: true,
  })
  .max(500)
  .refine((url) => !new URL(url).username && !new URL(url).password, "must not hold a user name or password")
  .transform((url) => url.replace(/\/+$/, ""));

/** No shell expands a ~ that is written in .env or in a form. */
export function resolveFolder(folder: string): string {
  return path.resolve(folder.replace(/^~(?=$|[/\\])/, homedir()));
}

const PORT_RULE = "must be a whole number from 0 to 65535";
const CAP_RULE = "must be a number of dollars, such as 5 or 2.50";
const cap = z.coerce.number(CAP_RULE).min(0, CAP_RULE).optional();

const schema = z.object({
  PORT: z.coerce.number(PORT_RULE).int(PORT_RULE).min(0, PORT_RULE).max(65_535, PORT_RULE).default(3000),
  HOST: z.string().default("127.0.0.1"),
  PUBLIC_URL: httpUrl
    .refine(
      (url) => new URL(url).pathname === "/",
      "must have no path: give Jarvis Bridge a host name of its own",
    )
    .transform((url) => new URL(url).origin)
    .optional(),
  DATA_DIR: z
    .string()
    .default(envPaths("jarvis-bridge", { suffix: "" }).data)
    .transform(resolveFolder),
  BOT_HOME: z.string().transform(resolveFolder).optional(),
  WIKI_DIR: z.string().transform(resolveFolder).optional(),
  VIEWER_PASSWORD: z.string().optional(),
  SESSION_SECRET: z.string().optional(),
  AGENT_API_KEY: z.string().optional(),
  GUEST_TOKEN: z.string().optional(),
  GROQ_API_KEY: z.string().optional(),
  GROQ_BASE_URL: httpUrl.optional(),
  ANTHROPIC_API_KEY: z.string().optional(),
  ANTHROPIC_BASE_URL: httpUrl.optional(),
  AI_BASE_URL: httpUrl.optional(),
  AI_MODEL: z.string().optional(),
  AI_API_KEY: z.string().optional(),
  /** A bad one shows as a broken channel, and keeps nothing else from starting. */
  DISCORD_WEBHOOK_CEO: z.string().optional(),
  DAILY_CAP_USD: cap,
  JARVIS_MAP_DAILY_CAP_USD: cap,
  GAME_CHAT_MODEL: z.string().optional(),
});

export type Env = z.output<typeof schema>;
type Variables = Record<string, string | undefined>;

export interface EnvReport {
  /** With the default in place of each bad value. */
  env: Env;
  faults: { variable: string; message: string }[];
}

/** Later sources win. An empty value counts as not set. */
function readVariables(sources: Variables[]): EnvReport {
  const entries = sources
    .flatMap((source) => Object.entries(source))
    .map(([name, value]) => [name, value?.trim()] as const)
    .filter(([, value]) => value);
  const issues = schema.safeParse(Object.fromEntries(entries)).error?.issues ?? [];
  const rules = new Map(issues.map((issue) => [issue.path.join(), issue.message]));
  return {
    env: schema.parse(Object.fromEntries(entries.filter(([name]) => !rules.has(name)))),
    faults: [...rules].map(([variable, rule]) => ({ variable, message: `${variable} ${rule}.` })),
  };
}

function requireValid({ env, faults }: EnvReport): Env {
  if (faults.length > 0) throw new StartupError(faults.map(({ message }) => message).join(" "));
  return env;
}

export function parseEnv(...sources: Variables[]): Env {
  return requireValid(readVariables(sources));
}

/** Where the server's `.env` is, if it has one. */
export function envFile(): string {
  return path.resolve(".env");
}

/** The process's variables, over those of `.env` in the working folder. */
export function inspectEnv(): EnvReport & { ignored: string[] } {
  // A folder of that name is often a Python environment.
  const file = envFile();
  const hasFile = existsSync(file) && !statSync(file).isDirectory();
  const written = hasFile ? parse(readFileSync(file)) : {};
  const report = readVariables([written, process.env]);
  return { ...report, ignored: leftovers({ ...written, ...process.env }, report.env.DATA_DIR) };
}

/** The same, refusing any bad value. */
export function loadEnv(): Env {
  return requireValid(inspectEnv());
}

/** A path as the person who typed it meant it. `npm run jarvis` moves to the checkout, and says where it came from. */
export function typedPath(typed: string): string {
  // `join` keeps a closing slash, which says that a folder is meant.
  return path.isAbsolute(typed) ? typed : path.join(path.resolve(process.env.JARVIS_TYPED_IN ?? ""), typed);
}

const INHERITED = /^(?:PATH|HOME|USER|LOGNAME|SHELL|LANG|LANGUAGE|LC_[A-Z]+|TZ|TMPDIR)$/;

/** All that a program started for the owner gets of the server's variables, under those that are `added`. */
export function inheritedVariables(added: Record<string, string> = {}): NodeJS.ProcessEnv {
  const inherited = Object.entries(process.env).filter(([name, value]) => value && INHERITED.test(name));
  const variables: Variables = {
    ...{ PATH: "/usr/local/bin:/usr/bin:/bin", HOME: homedir() },
    ...Object.fromEntries(inherited),
    ...added,
  };
  // Next's types declare that NODE_ENV is always set.
  return variables as NodeJS.ProcessEnv;
}

/** The folder that one of the server's variables names, such as RUSTUP_HOME. */
export function folderInVariable(name: string): string | undefined {
  const value = process.env[name];
  return value && path.isAbsolute(value) ? value : undefined;
}

/** For libraries that can be configured in no other way. */
export function exportToLibraries(variables: Record<string, string>): void {
  Object.assign(process.env, variables);
}
