import type { ReactNode } from "react";
import { Notice } from "@/components/notice";
import { Table } from "@/components/table";
import { calendarDate } from "@/lib/format";
import { useLocale, useMessages } from "@/lib/i18n";
import { messages as advisorMessages } from "../messages";
import { money } from "../money";
import type { Result } from "../types";
import { messages } from "./messages";

/** What an import would do. */
export function Outcome({ result }: { result: Result }): ReactNode {
  const t = useMessages(messages);
  const { kinds, changes } = useMessages(advisorMessages);
  const locale = useLocale();
  const { kind, totals, first, faults, badRows, passedOver, rounded } = result;
  return (
    <>
      <div className="text-[13px]">
        <p className="font-medium">
          {kinds[kind]}: {changes({ ...result, badRows: 0 })}
        </p>
        {totals.map((total) => (
          <p key={total.currency} className="tabular-nums">
            {t.total(money(total.amount, total, locale), money(total.paid, total, locale))}
          </p>
        ))}
        {passedOver.map(({ reason, count, lines, sums }) => (
          <p key={reason} className={sums.length > 0 ? "tabular-nums" : "text-xs text-muted"}>
            {t.passedOver(t.passed[reason], lines.join(", ") + (count > lines.length ? ` … (${count})` : ""))}
            {sums.map((total) => ` · ${money(total.amount, total, locale)}`)}
          </p>
        ))}
        {rounded > 0 && <p className="text-xs text-muted">{t.rounded(rounded)}</p>}
      </div>
      {first.length > 0 && (
        <Table
          label={t.firstRows}
          rows={first.map((row, i) => ({ ...row, key: String(i) }))}
          keyOf={({ key }) => key}
          columns={[
            { title: t.fields.date, cell: ({ date }) => calendarDate(date, locale), className: "text-left" },
            { title: t.fields.party, cell: ({ party }) => party, className: "max-w-56 truncate text-left" },
            { title: t.fields.amount, cell: (row) => money(row.amount, row, locale) },
            { title: t.fields.paid, cell: (row) => money(row.paid, row, locale) },
          ]}
        />
      )}
      {badRows > 0 && (
        <Notice tone="bad">
          <p className="font-medium">{t.badRows(badRows)}</p>
          <ul tabIndex={0} className="max-h-40 overflow-y-auto">
            {faults.map(({ line, fault, field, text }) => (
              <li key={line}>
                {t.line(line)}: {t.faults[fault](t.fields[field], text)}
              </li>
            ))}
          </ul>
        </Notice>
      )}
    </>
  );
}
