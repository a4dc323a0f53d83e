import type { AppRouter, EventArea } from "@jarvis/api";
import type { Query, QueryClient } from "@tanstack/react-query";

type RouterName = keyof AppRouter["_def"]["record"];

/** The routers whose queries an event in each area can make stale, besides the audit trail's. */
const STALE_AFTER: Record<EventArea, RouterName[]> = {
  post: ["board", "inbox", "devTasks", "decisions", "scoring", "autoPoster"],
  debate: ["board", "inbox", "decisions", "scoring", "agents"],
  decision: ["board", "inbox", "decisions", "scoring", "agents", "autoPoster"],
  score: ["board", "inbox", "scoring", "agents"],
  agent: ["agents", "inbox", "scoring"],
  task: ["devTasks", "inbox", "board"],
  model: ["models", "inbox", "scoring"],
  job: ["board", "inbox"],
  settings: ["settings", "models", "board", "inbox", "autoPoster"],
  access: ["keys"],
  data: [],
  sample: ["settings", "board", "devTasks", "decisions", "inbox"],
};

const GATHER_MS = 60;

/** Turns a burst of events into few refetches, one round at a time. */
export class Refresher {
  private stale = new Set<string>();
  private running = false;

  constructor(private readonly queryClient: QueryClient) {}

  after(area: EventArea): void {
    this.mark(["activity", ...STALE_AFTER[area]]);
  }

  everything(): void {
    this.mark(["activity", ...Object.values(STALE_AFTER).flat()]);
  }

  private mark(routers: RouterName[]): void {
    for (const router of routers) this.stale.add(router);
    if (!this.running) void this.run();
  }

  private async run(): Promise<void> {
    this.running = true;
    while (this.stale.size > 0) {
      await new Promise((resolve) => setTimeout(resolve, GATHER_MS));
      const routers = this.stale;
      this.stale = new Set();
      const filter = {
        predicate: ({ queryKey }: Query): boolean => routers.has((queryKey as [[string]])[0][0]),
      };
      // A fetch that is under way may have read the old state. It is waited for, and then made again.
      if (this.queryClient.isFetching(filter) > 0) this.mark([...routers] as RouterName[]);
      await this.queryClient.invalidateQueries(filter, { cancelRefetch: false });
    }
    this.running = false;
  }
}
