import { clsx } from "clsx";
import type { ReactNode } from "react";
import { useMessages } from "@/lib/i18n";
import type { ReportTurn } from "../types";
import { messages } from "./messages";

/** As it was typed, with each quote marked and numbered after its key point. */
export function AnswerText({ turn: { answer, grade, category } }: { turn: ReportTurn }): ReactNode {
  const t = useMessages(messages);
  if (!answer) return <p className="text-muted">{answer === null ? t.unanswered : t.skipped}</p>;
  const quotes = (grade?.points ?? [])
    .flatMap(({ quote, mark }, i) => {
      const start = quote ? answer.indexOf(quote) : -1;
      return quote && start >= 0 ? { start, end: start + quote.length, mark, number: i + 1 } : [];
    })
    .sort((a, b) => a.end - b.end);
  // Where two overlap, the one that ends first keeps the words that they share.
  const pieces = quotes.flatMap(({ start, end, mark, number }, i) => {
    const done = quotes[i - 1]?.end ?? 0;
    return [
      answer.slice(done, Math.max(start, done)),
      <mark
        key={number}
        data-point={number}
        className={clsx(
          "rounded-xs box-decoration-clone text-ink after:px-0.5 after:align-super after:font-sans after:text-[10px] after:leading-none after:font-semibold after:content-[attr(data-point)]",
          mark === "covered" ? "bg-good/15 after:text-good" : "bg-warn/20 after:text-warn",
        )}
      >
        {answer.slice(Math.max(start, done), end)}
      </mark>,
    ];
  });
  return (
    <p
      className={clsx(
        "leading-relaxed whitespace-pre-wrap",
        category === "live-coding" && "font-mono text-xs",
      )}
    >
      {pieces}
      {answer.slice(quotes.at(-1)?.end ?? 0)}
    </p>
  );
}
