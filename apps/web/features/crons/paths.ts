/** A job's page, at one of its runs if that is given. */
export function cronPath(id: string, runId?: number | null): string {
  return `/crons/${encodeURIComponent(id)}${runId ? `?run=${runId}` : ""}`;
}
