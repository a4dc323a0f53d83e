import { clsx } from "clsx";
import type { ReactNode } from "react";

export interface Column<Row> {
  title: string;
  cell: (row: Row) => ReactNode;
  /** For the heading and the cells alike. Figures are set to the right unless it says otherwise. */
  className?: string;
  hint?: string;
}

interface Props<Row> {
  label: string;
  rows: Row[];
  keyOf: (row: Row) => string;
  columns: Column<Row>[];
}

/** It scrolls sideways by itself where the page is too narrow. */
export function Table<Row>({ label, rows, keyOf, columns }: Props<Row>): ReactNode {
  const cell = (className: string = "text-right"): string =>
    clsx("px-2 py-2 first:pl-4 last:pr-4", className);
  return (
    <div tabIndex={0} className="relative scrolls-sideways card">
      <table aria-label={label} className="w-full text-[13px] whitespace-nowrap tabular-nums">
        <thead className="text-xs text-muted">
          <tr>
            {columns.map(({ title, className, hint }) => (
              <th key={title} scope="col" title={hint} className={clsx(cell(className), "font-medium")}>
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={keyOf(row)} className="border-t">
              {columns.map((column) => (
                <td key={column.title} className={cell(column.className)}>
                  {column.cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
