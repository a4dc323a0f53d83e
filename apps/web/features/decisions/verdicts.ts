import type { Decision } from "@/lib/types";

/** Under such a verdict, "worked" is about the proposal that was tried in spite of it. */
export function wasTurnedDown({ verdict }: Pick<Decision, "verdict">): boolean {
  return verdict === "reject" || verdict === "defer";
}
