import { type ReactNode, useState } from "react";
import { Button } from "@/components/button";
import { Section } from "@/components/page";
import { type Column, Table } from "@/components/table";
import { Tabs } from "@/components/tabs";
import { AgentLink, useRecordColumns } from "@/features/agents/scores";
import { TierBadge } from "@/features/agents/tiers";
import { words } from "@/features/agents/words";
import { useCompany } from "@/lib/company";
import { useMessages } from "@/lib/i18n";
import { keysOf } from "@/lib/keys";
import type { Leaderboard, Standing } from "@/lib/types";
import { useCost } from "@/lib/use-cost";
import { useUrlFilter } from "@/lib/use-url-filter";
import { messages } from "./messages";
import { Sparkline } from "./trends";

type Order = keyof typeof messages.en.orders;

/** What the rows are ranked by comes first, where a phone shows it without scrolling. */
function useStandingColumns(order: Order): Column<Standing>[] {
  const t = useMessages(messages);
  const w = useMessages(words);
  const cost = useCost();
  const record = useRecordColumns();
  const points: Column<Standing>[] = [
    { title: w.points, className: "text-right font-semibold", cell: (row) => row.points },
    { title: t.trend, className: "text-left", cell: ({ trend }) => <Sparkline values={trend} /> },
    { title: t.best, cell: ({ best }) => best },
    { title: t.worst, cell: ({ worst }) => worst },
    { title: w.debates, cell: ({ debates }) => debates },
  ];
  return [
    ...(order === "merit" ? [...record, ...points] : [...points, ...record]),
    { title: w.cost, cell: cost },
  ];
}

export function AgentRanks({ board }: { board: Leaderboard }): ReactNode {
  const t = useMessages(messages);
  const { agent } = useCompany();
  const [asked, setOrder] = useUrlFilter("by");
  const [showAll, setShowAll] = useState(false);
  const order =
    keysOf(t.orders).find((known) => known === asked) ??
    (board.agents.some(({ meritRank }) => meritRank) ? "merit" : "points");
  const columns = useStandingColumns(order);
  const rows = board.agents
    .map((row) => ({ ...row, place: order === "merit" ? row.meritRank : row.rank }))
    .sort((a, b) => (a.place ?? board.agents.length) - (b.place ?? board.agents.length));
  const active = rows.filter(
    ({ rank, meritRank, calls }) => rank !== null || meritRank !== null || calls > 0,
  );

  return (
    <Section
      title={t.agents}
      note={t.orderNotes[order]}
      action={
        <div className="shrink-0">
          <Tabs label={t.rankBy} value={order} onChange={setOrder} options={Object.entries(t.orders)} />
        </div>
      }
    >
      <Table<(typeof rows)[number]>
        label={t.agents}
        rows={showAll ? rows : active}
        keyOf={({ agentId }) => agentId}
        columns={[
          { title: t.rank, className: "w-8 text-left text-muted", cell: ({ place }) => place ?? "–" },
          {
            title: t.agent,
            className: "text-left",
            cell: ({ agentId }) => {
              const its = agent(agentId);
              return (
                <AgentLink id={agentId}>
                  <span className="flex max-sm:hidden">{its && <TierBadge {...its} />}</span>
                </AgentLink>
              );
            },
          },
          ...columns,
        ]}
      />
      {!showAll && active.length < rows.length && (
        <Button look="quiet" small className="mt-1" onClick={() => setShowAll(true)}>
          {t.unranked(rows.length - active.length)}
        </Button>
      )}
    </Section>
  );
}

export function TeamRanks({ board }: { board: Leaderboard }): ReactNode {
  const t = useMessages(messages);
  const { teams, noTeam } = useMessages(words);
  const columns = useStandingColumns("points");
  return (
    <Section title={t.teams}>
      <Table<Leaderboard["teams"][number]>
        label={t.teams}
        rows={board.teams}
        keyOf={({ team }) => team ?? ""}
        columns={[
          {
            title: t.team,
            className: "text-left font-medium",
            cell: ({ team }) => (team ? teams[team] : noTeam),
          },
          { title: t.members, cell: ({ members }) => members },
          ...columns,
        ]}
      />
    </Section>
  );
}
