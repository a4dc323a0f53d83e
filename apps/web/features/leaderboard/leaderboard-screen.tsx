"use client";

import { keepPreviousData } from "@tanstack/react-query";
import { RefreshCw, Trophy } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { Button, buttonClass } from "@/components/button";
import { Page, Section } from "@/components/page";
import { Empty, Loaded } from "@/components/states";
import { Tabs } from "@/components/tabs";
import { toast } from "@/components/toast";
import { useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import type { Leaderboard } from "@/lib/types";
import { useUrlFilter } from "@/lib/use-url-filter";
import { Calibration } from "./calibration";
import { messages } from "./messages";
import { AgentRanks, TeamRanks } from "./ranks";
import { Trends } from "./trends";
import { VoteMatrix } from "./vote-matrix";

export function LeaderboardScreen(): ReactNode {
  const t = useMessages(messages);
  const [asked, setPeriod] = useUrlFilter("period");
  const period = asked === "all" ? asked : "30d";
  const query = trpc.scoring.leaderboard.useQuery({ period }, { placeholderData: keepPreviousData });
  const rebuild = trpc.scoring.rebuild.useMutation({ onSuccess: () => void toast.success(t.rebuilt) });
  return (
    <Page
      wide
      title={t.leaderboard}
      action={
        <Tabs label={t.period} value={period} onChange={setPeriod} options={Object.entries(t.periods)} />
      }
    >
      <Loaded query={query}>{(board) => <Report board={board} />}</Loaded>
      <Button
        look="quiet"
        small
        icon={RefreshCw}
        className="self-start"
        busy={rebuild.isPending}
        onClick={() => rebuild.mutate()}
      >
        {t.rebuild}
      </Button>
    </Page>
  );
}

function Report({ board }: { board: Leaderboard }): ReactNode {
  const t = useMessages(messages);
  if (
    board.agents.every(({ rank, meritRank, calls }) => rank === null && meritRank === null && calls === 0)
  ) {
    return (
      <Empty icon={Trophy} title={t.empty} text={t.emptyText}>
        <Link href="/" className={buttonClass()}>
          {t.toBoard}
        </Link>
      </Empty>
    );
  }
  return (
    <>
      <AgentRanks board={board} />
      <div className="grid gap-6 lg:grid-cols-[minmax(0,1fr)_21rem]">
        <Trends board={board} />
        <Section title={t.calibration} note={board.calibration.length > 0 ? t.calibrationNote : undefined}>
          <div className="card p-4">
            {board.calibration.length > 0 ? (
              <Calibration bands={board.calibration} />
            ) : (
              <p className="text-[13px] text-muted">{t.noForecasts}</p>
            )}
          </div>
        </Section>
      </div>
      <TeamRanks board={board} />
      <VoteMatrix board={board} />
    </>
  );
}
