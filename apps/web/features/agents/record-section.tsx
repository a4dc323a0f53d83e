import Link from "next/link";
import type { ReactNode } from "react";
import { Badge } from "@/components/badge";
import { Figures } from "@/components/figures";
import { Section } from "@/components/page";
import { messages as decisionMessages } from "@/features/decisions/messages";
import { Calibration } from "@/features/leaderboard/calibration";
import { useMessages } from "@/lib/i18n";
import type { AgentRecord } from "@/lib/types";
import { useCost } from "@/lib/use-cost";
import { messages } from "./messages";
import { words } from "./words";

export function RecordSection({
  record: { lifetime, calibration, latestCalls },
}: {
  record: AgentRecord;
}): ReactNode {
  const t = useMessages(messages);
  const w = useMessages(words);
  const { outcomes } = useMessages(decisionMessages);
  const cost = useCost();
  const { points, best, worst, debates, brier, forecasts, dissents, rightDissents, calls } = lifetime;
  return (
    <Section title={t.record} note={t.allTime}>
      <div className="divide-y card *:p-4">
        <Figures
          className="grid-cols-[repeat(3,auto)] sm:grid-cols-[repeat(5,auto)]"
          figures={[
            { label: w.brier, value: brier?.toFixed(2) ?? "–", note: w.forecasts(forecasts) },
            { label: w.rightDissent, value: dissents > 0 ? w.of(rightDissents, dissents) : "–" },
            { label: w.points, value: points, note: t.votes(best, worst) },
            { label: w.debates, value: debates },
            { label: w.cost, value: cost(lifetime), note: t.calls(calls) },
          ]}
        />
        {latestCalls.length > 0 && (
          <div className="flex gap-6 max-sm:flex-col">
            <div className="min-w-0 flex-1">
              <h3 className="text-xs text-muted">{t.latestCalls}</h3>
              <ul className="text-[13px]">
                {latestCalls.map(({ debateId, post, probability, worked, rightDissent }) => (
                  <li key={debateId} className="mt-2 flex items-start justify-between gap-3">
                    <div className="min-w-0">
                      <Link
                        href={`/posts/${post.id}`}
                        prefetch={false}
                        className="font-medium hover:underline"
                      >
                        {post.title}
                      </Link>
                      <p className="text-xs text-muted">
                        {[
                          probability !== null && t.said(probability),
                          rightDissent !== null && (rightDissent ? t.dissentRight : t.dissentWrong),
                        ]
                          .filter(Boolean)
                          .join(" · ")}
                      </p>
                    </div>
                    <Badge tone={worked ? "good" : "bad"}>{worked ? outcomes.worked : outcomes.failed}</Badge>
                  </li>
                ))}
              </ul>
            </div>
            {calibration.length > 0 && (
              <div className="sm:w-64">
                <Calibration bands={calibration} />
              </div>
            )}
          </div>
        )}
      </div>
    </Section>
  );
}
