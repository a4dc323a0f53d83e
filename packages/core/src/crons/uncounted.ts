// `RunTotal` counts every run that was ever stored. This is the time before which some never were.
import type { Reader } from "../context.ts";
import { stored } from "../settings/stored.ts";
import type { Write } from "../write.ts";

const uncounted = stored("uncountedRuns", () => ({ until: 0 }));

export async function runsAreCountedFrom(r: Reader): Promise<number> {
  return (await uncounted.read(r)).until;
}

export async function noteUncounted(w: Write, until: number): Promise<void> {
  if (until > (await runsAreCountedFrom(w))) await uncounted.save(w, { until });
}
