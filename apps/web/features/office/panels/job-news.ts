// Gathers what jobs do into at most one toast of each kind.
import type { StoredEvent } from "@jarvis/api";

export type NewsKind = "failing" | "recovered" | "succeeded";

/** A job that goes on failing is no news. */
const KINDS: Record<string, NewsKind> = {
  "cron.failing": "failing",
  "cron.recovered": "recovered",
  "cron_run.succeeded": "succeeded",
};

export const SHOWN_MS: Record<NewsKind, number> = { failing: 10_000, recovered: 5000, succeeded: 1500 };
/** Between two toasts of a success, and the age past which one is not worth a toast. */
const QUIET_MS = 30_000;

export interface News {
  kind: NewsKind;
  /** With none, the toast is taken down. */
  jobs: { id: string; name: string }[];
}

export class JobNews {
  private readonly shown = new Map<NewsKind, { jobs: News["jobs"]; at: number }>();

  /** The toasts that the event changes. */
  after({ type, subject, payload, at }: StoredEvent, now: number): News[] {
    const kind = KINDS[type];
    if (!kind) return [];
    const job = { id: subject.slice("cron:".length), name: String(payload.title) };
    const before = this.shown.get(kind)?.at ?? -Infinity;
    if (kind === "succeeded" && (now - before < QUIET_MS || now - Date.parse(at) > QUIET_MS)) return [];

    const without = (some: NewsKind): News["jobs"] =>
      this.standing(some, now).filter(({ id }) => id !== job.id);
    // A toast that says otherwise of the same job is no longer true.
    const outdated =
      kind === "succeeded"
        ? []
        : [...this.shown.keys()].filter(
            (other) => other !== kind && this.standing(other, now).some(({ id }) => id === job.id),
          );
    const news = [
      ...outdated.map((other) => ({ kind: other, jobs: without(other) })),
      { kind, jobs: [...without(kind), job] },
    ];
    for (const { kind, jobs } of news) this.shown.set(kind, { jobs, at: now });
    return news;
  }

  private standing(kind: NewsKind, now: number): News["jobs"] {
    const shown = this.shown.get(kind);
    return shown && now - shown.at < SHOWN_MS[kind] ? shown.jobs : [];
  }
}
