import { clsx } from "clsx";
import { CornerDownRight } from "lucide-react";
import type { ReactNode } from "react";
import { Tabs } from "@/components/tabs";
import { useMessages } from "@/lib/i18n";
import { setUrlFilters } from "@/lib/use-url-filter";
import { toneOf } from "../score";
import type { Interview, Turn } from "../types";
import { questionNumber, words } from "../words";
import { messages } from "./messages";

export const REPORT = "report";

/** `step` is a turn's number, or the report. */
export function goTo(step: number | string): void {
  setUrlFilters({ turn: String(step) });
  scrollTo({ top: 0 });
}

const DOTS = { good: "bg-good", warn: "bg-warn", bad: "bg-bad" };

export function Steps({
  interview: { turns },
  shown,
}: {
  interview: Interview;
  shown: Turn | undefined;
}): ReactNode {
  const t = useMessages(messages);
  const { kinds } = useMessages(words);
  const steps = turns.map(({ number, kind, grade }) => {
    const question = questionNumber(turns, number);
    const label = (
      <span className="flex items-center gap-1.5">
        <span className="sr-only">{kinds[kind](question)}</span>
        <span aria-hidden>{kind === "question" ? question : <CornerDownRight size={13} />}</span>
        <span
          className={clsx("size-1.5 rounded-full", grade ? DOTS[toneOf(grade.score)] : "border border-muted")}
        />
      </span>
    );
    return [String(number), label] as const;
  });
  return (
    <Tabs<string>
      label={t.steps}
      value={shown ? String(shown.number) : REPORT}
      options={[...steps, [REPORT, t.report]]}
      onChange={goTo}
    />
  );
}
