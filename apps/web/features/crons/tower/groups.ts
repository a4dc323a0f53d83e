import { words as agentWords } from "@/features/agents/words";
import { useMessages } from "@/lib/i18n";
import { keysOf } from "@/lib/keys";
import type { Cron } from "@/lib/types";
import { words } from "../words";
import { messages } from "./messages";

/** Failing jobs, then each team's. A job keeps its place when it starts to run. */
export function useGroups(crons: Cron[]): { title: string; crons: Cron[] }[] {
  const t = useMessages(messages);
  const { states, noTeam } = useMessages(words);
  const { teams } = useMessages(agentWords);
  const sorted = crons.toSorted(
    (a, b) => Number(a.paused) - Number(b.paused) || a.name.localeCompare(b.name),
  );
  const of = (team: Cron["team"]): Cron[] =>
    sorted.filter((cron) => cron.state !== "failing" && cron.team === team);
  return [
    { title: states.failing, crons: sorted.filter(({ state }) => state === "failing") },
    ...keysOf(teams).map((team) => ({ title: teams[team], crons: of(team) })),
    { title: of(null).length === crons.length ? t.allJobs : noTeam, crons: of(null) },
  ].filter((group) => group.crons.length > 0);
}
