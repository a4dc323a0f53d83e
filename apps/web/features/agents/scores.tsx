// How an agent and its record read in a table.
import Link from "next/link";
import type { ReactNode } from "react";
import { Avatar } from "@/components/avatar";
import type { Column } from "@/components/table";
import { useCompany } from "@/lib/company";
import { useMessages } from "@/lib/i18n";
import type { Standing } from "@/lib/types";
import { words } from "./words";

export function AgentLink({ id, children }: { id: string; children?: ReactNode }): ReactNode {
  const name = useCompany().nameOf(id);
  return (
    <span className="flex items-center gap-2">
      <Avatar id={id} name={name} size={22} />
      <Link href={`/agents/${id}`} prefetch={false} className="font-medium normal-nums hover:underline">
        {name}
      </Link>
      {children}
    </span>
  );
}

/** A Brier score never stands without the size of its sample. */
export function Brier({ brier, forecasts }: Pick<Standing, "brier" | "forecasts">): ReactNode {
  const t = useMessages(words);
  if (brier === null) return "–";
  return (
    <>
      {brier.toFixed(2)}{" "}
      <span className="text-xs font-normal tracking-normal text-muted">({t.forecasts(forecasts)})</span>
    </>
  );
}

type TrackRecord = Pick<Standing, "brier" | "forecasts" | "dissents" | "rightDissents">;

export function useRecordColumns(): Column<TrackRecord>[] {
  const t = useMessages(words);
  return [
    { title: t.brier, hint: t.brierHint, cell: (row) => <Brier {...row} /> },
    {
      title: t.rightDissent,
      cell: ({ rightDissents, dissents }) => (dissents > 0 ? t.of(rightDissents, dissents) : "–"),
    },
  ];
}
