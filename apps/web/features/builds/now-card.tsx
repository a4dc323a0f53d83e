import { clsx } from "clsx";
import { LoaderCircle } from "lucide-react";
import type { ReactNode } from "react";
import { TONES } from "@/components/badge";
import type { Look } from "./status";

interface Props extends Look {
  title: string;
  text?: ReactNode;
  actions?: ReactNode;
}

export function NowHeading({ icon: Icon, tone, title, text, actions }: Props): ReactNode {
  return (
    <div className="flex flex-wrap items-center gap-x-4 gap-y-2 px-4 py-3">
      <div className="flex min-w-0 flex-1 basis-64 items-center gap-3">
        <span className={clsx("rounded-md p-2", TONES[tone])}>
          <Icon size={16} className={clsx(Icon === LoaderCircle && "animate-spin")} />
        </span>
        <div className="min-w-0">
          <h2 aria-live="polite" className="font-semibold">
            {title}
          </h2>
          {text && <p className="text-[13px] text-muted">{text}</p>}
        </div>
      </div>
      {actions && <div className="ml-auto flex flex-wrap items-center justify-end gap-2">{actions}</div>}
    </div>
  );
}

/** The first thing on a task's page: where it stands, and what the owner can do about that. */
export function NowCard({ children, ...heading }: Props & { children?: ReactNode }): ReactNode {
  return (
    <section aria-label={heading.title} className="card">
      <NowHeading {...heading} />
      <div className="flex flex-col gap-3 border-t p-4 empty:hidden">{children}</div>
    </section>
  );
}
