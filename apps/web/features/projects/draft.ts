// A project as the form holds it, and as the server takes it.
import type { Inputs } from "@jarvis/api";
import type { Pair } from "@/components/pairs";
import type { Project, Provider } from "@/lib/types";

type Agent = Project["agent"];
type Input = Omit<Inputs["projects"]["add"], "path">;

/** The fields of every agent at once, so that trying another loses nothing. Lists are a line each. */
export interface Draft
  extends
    Pick<
      Project,
      "name" | "baseBranch" | "setup" | "isDefault" | "allowHosted" | "mergeWithoutAsking" | "sandbox"
    >,
    Record<"checks" | "standards" | "maxMinutes" | "maxCostUsd" | "silenceMinutes", string>,
    Record<"model" | "program" | "implement" | "review", string> {
  kind: Agent["kind"];
  credentials: "login" | "secret" | Provider["id"];
  /** A blank value keeps the one that is stored. */
  secrets: Pair[];
}

export interface Editing {
  draft: Draft;
  update: (change: Partial<Draft>) => void;
  /** By the field's path in the server's input, such as `agent.model`. */
  errors: Partial<Record<string, string>>;
}

const SHELL = ["/bin/sh", "-c"];

export const EMPTY_DRAFT: Draft = {
  ...{ name: "", baseBranch: "", setup: "", checks: "", standards: "", secrets: [] },
  ...{ kind: "command", credentials: "login", model: "", program: "", implement: "", review: "" },
  ...{ isDefault: false, allowHosted: false, mergeWithoutAsking: false, sandbox: true },
  ...{ maxMinutes: "60", maxCostUsd: "5", silenceMinutes: "10" },
};

/** The shell line that does what these arguments do. */
export function lineOf(argv: string[]): string {
  if (argv.length === 3 && SHELL.every((word, i) => argv[i] === word)) return argv[2] ?? "";
  return argv
    .map((word) => (/^[\w@%+:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`))
    .join(" ");
}

export function draftOf(project: Project): Draft {
  const { name, baseBranch, setup, isDefault, allowHosted, mergeWithoutAsking, sandbox, agent } = project;
  return {
    ...{ ...EMPTY_DRAFT, name, baseBranch, setup, isDefault, allowHosted, mergeWithoutAsking, sandbox },
    checks: project.checks.join("\n"),
    standards: project.standards.join("\n"),
    maxMinutes: String(project.maxMinutes),
    maxCostUsd: String(project.maxCostUsd),
    silenceMinutes: String(project.silenceMinutes),
    secrets: project.secrets.map((secret) => ({ name: secret.name, value: "" })),
    kind: agent.kind,
    ...(agent.kind === "command"
      ? { implement: lineOf(agent.implement), review: lineOf(agent.review) }
      : {
          credentials: agent.provider ?? (agent.login ? "login" : "secret"),
          model: agent.model ?? "",
          program: agent.program ?? "",
        }),
  };
}

function agentOf({ kind, credentials, model, program, implement, review }: Draft, before?: Agent): Agent {
  if (kind === "command") {
    const stored = before?.kind === "command" ? [before.implement, before.review] : [];
    const argv = (line: string): string[] =>
      stored.find((words) => lineOf(words) === line) ?? [...SHELL, line];
    return { kind, implement: argv(implement), review: argv(review) };
  }
  if (credentials === "secret") return { kind, model, program };
  return { kind, model, program, ...(credentials === "login" ? { login: true } : { provider: credentials }) };
}

/** What a script has stored and the form cannot express, such as a check of several lines, stays unless it is edited. */
export function inputOf(draft: Draft, before?: Project): Input {
  const { name, baseBranch, setup, isDefault, allowHosted, mergeWithoutAsking, sandbox } = draft;
  const lines = (field: "checks" | "standards"): string[] =>
    before?.[field].join("\n") === draft[field]
      ? before[field]
      : draft[field].split("\n").filter((line) => line.trim());
  return {
    ...{ name, baseBranch, setup, isDefault, allowHosted, mergeWithoutAsking, sandbox },
    agent: agentOf(draft, before?.agent),
    checks: lines("checks"),
    standards: lines("standards"),
    maxMinutes: Number(draft.maxMinutes),
    maxCostUsd: Number(draft.maxCostUsd),
    silenceMinutes: Number(draft.silenceMinutes),
    secrets: draft.secrets.map((secret) => ({ name: secret.name, value: secret.value || undefined })),
  };
}
