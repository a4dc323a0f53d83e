import type { ReactNode } from "react";
import { Avatar } from "@/components/avatar";
import { Section } from "@/components/page";
import { useCompany } from "@/lib/company";
import { useMessages } from "@/lib/i18n";
import type { Leaderboard } from "@/lib/types";
import { messages } from "./messages";

/** The strongest tint, in percent, on which the text can still be read. */
const FULL_TINT = 40;

export function VoteMatrix({ board: { agents, votes } }: { board: Leaderboard }): ReactNode {
  const t = useMessages(messages);
  const { nameOf } = useCompany();
  if (votes.length === 0) return null;
  const ranked = agents.map(({ agentId }) => agentId);
  const receivers = ranked.filter((id) => votes.some(({ agentId }) => agentId === id));
  const cast = votes.map(({ voter }) => voter);
  const voters = [...new Set(["owner", ...ranked, ...cast])].filter((id) => cast.includes(id));
  const strongest = Math.max(1, ...votes.map(({ best, worst }) => Math.abs(best - worst)));

  const cell = (voter: string, agentId: string): ReactNode => {
    const pair = votes.find((candidate) => candidate.voter === voter && candidate.agentId === agentId);
    if (!pair) return <td key={agentId} className="rounded-xs bg-raised/40" />;
    const net = pair.best - pair.worst;
    const tint = `color-mix(in oklab, var(--color-${net < 0 ? "bad" : "good"}) ${(FULL_TINT * Math.abs(net)) / strongest}%, var(--color-raised))`;
    return (
      <td
        key={agentId}
        title={t.cell(nameOf(voter), nameOf(agentId), pair.best, pair.worst)}
        className="rounded-xs px-1"
        style={{ background: tint }}
      >
        {net > 0 ? `+${net}` : net}
      </td>
    );
  };
  return (
    <Section title={t.matrix} note={t.matrixNote}>
      <div tabIndex={0} className="relative scrolls-sideways card p-3 pl-0">
        <table
          aria-label={t.matrix}
          className="w-full border-separate border-spacing-0.5 text-center text-xs whitespace-nowrap tabular-nums"
        >
          <thead>
            <tr>
              <th scope="col" className="sticky left-0 bg-card">
                <span className="sr-only">{t.voter}</span>
              </th>
              {receivers.map((id) => (
                <th key={id} scope="col" title={nameOf(id)} className="min-w-9 pb-1">
                  <Avatar id={id} name={nameOf(id)} size={24} />
                  <span className="sr-only">{nameOf(id)}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {voters.map((voter) => (
              <tr key={voter} className="h-7">
                <th scope="row" className="sticky left-0 w-0 bg-card px-3 text-left font-medium normal-nums">
                  <span className="flex items-center gap-2">
                    <Avatar id={voter} name={nameOf(voter)} size={20} />
                    {nameOf(voter)}
                  </span>
                </th>
                {receivers.map((agentId) => cell(voter, agentId))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Section>
  );
}
