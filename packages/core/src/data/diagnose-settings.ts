// What `jarvis doctor` finds in the settings. It calls no model.
import { closeDatabase, examine, readDatabase } from "@jarvis/db";
import { PRESET_IDS } from "@jarvis/llm";
import { readCredential } from "../access/password.ts";
import type { Env } from "../config/env.ts";
import { makeSecrets, readSecrets, type Secrets } from "../config/secrets.ts";
import type { Reader } from "../context.ts";
import { NOT_INSTALLED } from "../models/connect.ts";
import { type Connection, existsByVariable, readConnections, toConnection } from "../models/connections.ts";
import { createContext } from "../runtime.ts";
import { findProgram } from "../sandbox/sandbox.ts";
import { note, ok, problem, type Verdict } from "./check.ts";
import { databaseFile } from "./folder.ts";

const NOT_READ = note(
  "What is saved in the app can be checked once the database is in order and up to date.",
);
const NO_PASSWORD = note('There is none yet. "jarvis start" prints the link at which to set one.');
const NO_MODEL = note(
  "None is connected, so posts get a checklist review and no debate. Add one in Settings.",
);
const NEEDS = { address: "an address", key: "an API key", model: "a model" };

export async function checkPassword(env: Env): Promise<Verdict> {
  if (env.VIEWER_PASSWORD) return ok("VIEWER_PASSWORD sets it.");
  return withReader(env, async (r, database) => {
    if (database === "unread") return NOT_READ;
    return database === "current" && (await readCredential(r)) ? ok("It is set.") : NO_PASSWORD;
  });
}

export function checkModels(env: Env): Promise<Verdict[]> {
  return withReader(env, async (r, database) => {
    const connections =
      database === "current"
        ? await readConnections(r)
        : PRESET_IDS.map((id) => toConnection(r, id)).filter(existsByVariable);
    const verdicts = connections.map(judge);
    if (!env.AI_BASE_URL && (env.AI_MODEL ?? env.AI_API_KEY))
      verdicts.push(note("AI_MODEL and AI_API_KEY do nothing without AI_BASE_URL."));
    if (database === "unread") return [...verdicts, NOT_READ];
    return connections.length > 0 ? verdicts : [...verdicts, NO_MODEL];
  });
}

function judge({ preset: { label, protocol }, missing, health, models, variables }: Connection): Verdict {
  if (protocol === "cli" && !findProgram("claude")) return problem(`${label}: ${NOT_INSTALLED}`);
  if (missing) {
    const variable =
      variables.baseUrl === "AI_BASE_URL" && { model: "AI_MODEL", key: "AI_API_KEY", address: "" }[missing];
    return problem(
      `${label} needs ${NEEDS[missing]}. Enter it in Settings${variable ? `, or set ${variable}` : ""}.`,
    );
  }
  if (health?.reason) return problem(`${label} failed its last call: ${health.detail ?? health.reason}`);
  return ok(
    `${label}, with ${[...new Set(Object.values(models))].join(" and ")}. No call was made to test it.`,
  );
}

/** The reader's database may be queried only if it is `current`. */
async function withReader<T>(
  env: Env,
  read: (r: Reader, database: "none" | "current" | "unread") => Promise<T>,
): Promise<T> {
  const file = databaseFile(env.DATA_DIR);
  const format = examine(file);
  const current = format.kind === "ours" && format.pending.length === 0;
  const ctx = createContext(env, secretsOrNew(env), readDatabase(file));
  try {
    return await read(ctx, current ? "current" : format.kind === "empty" ? "none" : "unread");
  } finally {
    await closeDatabase(ctx.db);
  }
}

/** Damaged secrets are another check's to report. Here they are as good as none. */
function secretsOrNew(env: Env): Secrets {
  try {
    return readSecrets(env) ?? makeSecrets();
  } catch {
    return makeSecrets();
  }
}
