import { clsx } from "clsx";
import { CircleAlert, CircleCheck, Clock, Info } from "lucide-react";
import type { ReactNode } from "react";
import { type Tone, TONES } from "./badge";

const ICONS = { neutral: Info, accent: Info, good: CircleCheck, warn: Clock, bad: CircleAlert };

export function Notice({
  tone = "neutral",
  action,
  children,
}: {
  tone?: Tone;
  action?: ReactNode;
  children: ReactNode;
}): ReactNode {
  const Icon = ICONS[tone];
  return (
    <div
      role={tone === "bad" ? "alert" : "status"}
      className={clsx(
        "flex flex-wrap items-center gap-x-3 gap-y-2 rounded-lg px-3 py-2.5 text-[13px]",
        TONES[tone],
      )}
    >
      <div className="flex min-w-0 flex-1 basis-56 gap-2">
        <Icon size={15} className="mt-0.5 shrink-0" />
        <div className="min-w-0 text-ink">{children}</div>
      </div>
      {action && <div className="flex flex-wrap gap-2 text-ink">{action}</div>}
    </div>
  );
}
