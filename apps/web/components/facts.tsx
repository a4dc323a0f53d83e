import type { ReactNode } from "react";

export type Fact = [label: string, value: ReactNode];

/** Labels and their values, for the narrow column. One with no value is left out. */
export function FactList({ facts }: { facts: Fact[] }): ReactNode {
  return (
    <dl className="flex flex-col gap-1.5">
      {facts
        .filter(([, value]) => Boolean(value))
        .map(([label, value]) => (
          <div key={label} className="flex justify-between gap-4">
            <dt className="whitespace-nowrap text-muted">{label}</dt>
            <dd className="text-right">{value}</dd>
          </div>
        ))}
    </dl>
  );
}
