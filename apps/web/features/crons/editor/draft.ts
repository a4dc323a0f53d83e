// A job as the form holds it, and as the server takes it.
import type { Inputs } from "@jarvis/api";
import type { Pair } from "@/components/pairs";
import type { Cron, CronDefinition } from "@/lib/types";
import type { Defined } from "../with-cron";

type Spec = CronDefinition["spec"];
type Fields<Kind extends Spec["kind"]> = Omit<Extract<Spec, { kind: Kind }>, "kind">;

/** The fields of every kind at once, so that trying another kind loses nothing. */
export type Draft = Pick<Cron, "name" | "description" | "team" | "timeZone"> &
  Omit<Fields<"shell"> & Fields<"http"> & Fields<"prompt"> & Fields<"ping">, "retries"> & {
    schedule: string;
    retries: string;
    /** A blank value keeps the one that is stored. */
    secrets: Pair[];
  };

/** What each part of the form is given. */
export interface Editing {
  kind: Cron["kind"];
  draft: Draft;
  update: (change: Partial<Draft>) => void;
  /** By the field's path in the draft, such as `env.0.name`. */
  errors: Partial<Record<string, string>>;
}

export function emptyDraft(timeZone: string, agentId: string): Draft {
  return {
    ...{ name: "", description: "", team: null, schedule: "", timeZone, secrets: [] },
    ...{ command: "", folder: "", env: [] },
    ...{ method: "GET", url: "", headers: [], body: "" },
    ...{ agentId, prompt: "", post: false },
    ...{ graceSec: 3600, everySec: null, source: "" },
    ...{ timeoutSec: 600, retries: "0", backoffSec: 30, overlap: "skip", missed: "once", dependsOn: [] },
  };
}

export function draftOf({ cron, definition: { spec, secrets } }: Defined): Draft {
  const { name, description, team, schedule, timeZone } = cron;
  return {
    ...emptyDraft(timeZone, ""),
    ...(spec.kind !== "host" && spec),
    ...{ name, description, team, schedule: schedule ?? "" },
    retries: "retries" in spec ? String(spec.retries) : "0",
    secrets: secrets.map((secret) => ({ name: secret.name, value: "" })),
  };
}

export function takesBody({ method }: Draft): boolean {
  return method !== "GET" && method !== "HEAD";
}

type Input = Inputs["crons"]["create"];

function specOf(kind: Input["spec"]["kind"], draft: Draft): Input["spec"] {
  const { timeoutSec, backoffSec, overlap, missed, dependsOn } = draft;
  const policy = { timeoutSec, backoffSec, overlap, missed, dependsOn, retries: Number(draft.retries) };
  const {
    command,
    folder,
    env,
    method,
    url,
    headers,
    body,
    agentId,
    prompt,
    post,
    graceSec,
    everySec,
    source,
  } = draft;
  switch (kind) {
    case "shell":
      return { kind, command, folder, env, ...policy };
    case "http":
      return { kind, method, url, headers, body: takesBody(draft) ? body : "", ...policy };
    case "prompt":
      return { kind, agentId, prompt, post, ...policy };
    case "ping":
      return { kind, graceSec, source, everySec: draft.schedule.trim() ? null : everySec };
  }
}

export function inputOf(kind: Input["spec"]["kind"], draft: Draft): Input {
  const { name, description, team, schedule, timeZone } = draft;
  const secrets = draft.secrets.map((secret) => ({ name: secret.name, value: secret.value || undefined }));
  return {
    name,
    description,
    team,
    schedule,
    timeZone,
    spec: specOf(kind, draft),
    secrets: kind === "shell" || kind === "http" ? secrets : undefined,
  };
}
