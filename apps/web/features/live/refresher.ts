import type { AppRouter, EventArea } from "@jarvis/api";
import type { QueryClient } from "@tanstack/react-query";
import { officeStaleAfter } from "./office";
import { Rounds } from "./rounds";

type RouterName = keyof AppRouter["_def"]["record"];

/** The routers whose queries an event in each area can make stale, besides the audit trail's. */
const STALE_AFTER: Record<Exclude<EventArea, "cron_run">, RouterName[]> = {
  post: ["board", "inbox", "devTasks", "decisions", "scoring", "autoPoster", "reports"],
  debate: ["board", "tools", "inbox", "decisions", "scoring", "agents"],
  decision: ["board", "inbox", "decisions", "scoring", "agents", "autoPoster"],
  score: ["board", "inbox", "scoring", "agents"],
  agent: ["agents", "tools", "memory", "governance", "inbox", "scoring"],
  task: ["devTasks", "builds", "inbox", "board"],
  project: ["projects", "devTasks", "builds", "inbox", "board"],
  build: ["builds", "devTasks", "inbox"],
  cron: ["crons", "inbox"],
  report: ["reports", "board"],
  office: [],
  tool: ["tools", "inbox"],
  advisor: ["advisor", "inbox"],
  interview: ["interview"],
  model: ["models", "inbox", "scoring", "governance"],
  governance: ["governance", "inbox", "settings", "board", "builds"],
  job: ["interview", "advisor", "board", "inbox", "crons", "devTasks", "wiki", "memory"],
  notice: ["notices", "inbox"],
  skill: ["skills", "tools", "inbox"],
  wiki: ["wiki"],
  memory: ["memory", "inbox"],
  settings: [
    "interview",
    "advisor",
    "settings",
    "models",
    "board",
    "inbox",
    "autoPoster",
    "crons",
    "builds",
    "reports",
  ],
  access: ["interview", "keys", "notices", "inbox"],
  data: [],
  sample: ["settings", "board", "devTasks", "decisions", "crons", "inbox"],
};

const GATHER_MS = 60;
/** Many jobs can start and end in one second, and each of them changes the whole list. */
const GATHER_RUNS_MS = 300;

/** Says which queries each thing on the stream has made stale. */
export class Refresher {
  private readonly rounds: Rounds;
  private readonly runRounds: Rounds;

  constructor(queryClient: QueryClient) {
    this.rounds = new Rounds(queryClient, GATHER_MS);
    this.runRounds = new Rounds(queryClient, GATHER_RUNS_MS);
  }

  after({ area, type, subject }: { area: EventArea; type: string; subject: string }): void {
    (area === "cron_run" ? this.runRounds : this.rounds).mark(officeStaleAfter(type));
    if (area !== "cron_run") return this.rounds.mark(["activity", ...STALE_AFTER[area]]);
    if (type === "cron_run.caught_up") return this.runRounds.mark(["crons"]);
    if (type === "cron_run.failed" || type === "cron_run.waiting") this.runRounds.mark(["inbox"]);
    this.runRounds.mark(["crons.list", "crons.timeline"]);
    this.rounds.mark(["get", "runs", "run", "logs"].map((name) => `crons.${name} ${subject}`));
  }

  afterOutput(subject: string): void {
    if (subject === "wiki" || subject === "advisor") return this.rounds.mark([subject]);
    if (subject === "governance") return this.rounds.mark(["inbox"]);
    if (subject.startsWith("project:")) return this.rounds.mark(["projects.list"]);
    const grown = subject.startsWith("task:")
      ? ["builds.output", "builds.list"]
      : ["crons.run", "crons.logs"];
    this.rounds.mark(grown.map((procedure) => `${procedure} ${subject}`));
  }

  everything(): void {
    this.rounds.mark(["activity", "office", ...Object.values(STALE_AFTER).flat()]);
  }
}
