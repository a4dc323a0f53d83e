import type { Query, QueryClient } from "@tanstack/react-query";

type Key = [path: string[], options?: { input?: { id?: string } }];

/**
 * A mark is a router (`crons`), a procedure (`crons.list`), or a procedure for one subject (`crons.run cron:backup`).
 * A query that is not about a job names its subject in its `meta`.
 */
function isMarked({ queryKey, state, meta }: Query, marks: Set<string>): boolean {
  const [path, options] = queryKey as Key;
  const procedure = path.join(".");
  if (marks.has(path[0] ?? "") || marks.has(procedure)) return true;
  if (typeof meta?.subject === "string") return marks.has(`${procedure} ${meta.subject}`);
  // A run is asked for by its own id, so until it has come it may be any job's.
  const id = options?.input?.id ?? (state.data as { cronId?: string } | null | undefined)?.cronId;
  return id === undefined
    ? [...marks].some((mark) => mark.startsWith(`${procedure} `))
    : marks.has(`${procedure} cron:${id}`);
}

/** Turns a burst of marks into few refetches, one round at a time. */
export class Rounds {
  private stale = new Set<string>();
  private running = false;

  constructor(
    private readonly queryClient: QueryClient,
    private readonly gatherMs: number,
  ) {}

  mark(marks: Iterable<string>): void {
    for (const mark of marks) this.stale.add(mark);
    if (!this.running) void this.run();
  }

  private async run(): Promise<void> {
    this.running = true;
    while (this.stale.size > 0) {
      await new Promise((resolve) => setTimeout(resolve, this.gatherMs));
      const marks = this.stale;
      this.stale = new Set();
      const filter = { predicate: (query: Query): boolean => isMarked(query, marks) };
      // A fetch that is under way may have read the old state. It is waited for, and then made again.
      if (this.queryClient.isFetching(filter) > 0) this.mark(marks);
      await this.queryClient.invalidateQueries(filter, { cancelRefetch: false });
    }
    this.running = false;
  }
}
