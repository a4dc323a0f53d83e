import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Logo } from "@/components/logo";
import { PageTitle } from "@/components/page";

/** The frame of the pages that come before the login. */
export function FrontDoor({
  title,
  step,
  children,
}: {
  title: string;
  step?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <main
      className={clsx("mx-auto flex flex-col gap-5 px-4 py-6 sm:py-[9vh]", step ? "max-w-lg" : "max-w-sm")}
    >
      <PageTitle>{title}</PageTitle>
      <Logo />
      <div className="flex flex-col gap-4 card p-5 sm:p-6">
        <div className="flex items-baseline justify-between gap-3">
          <h1 className="text-lg font-semibold tracking-tight">{title}</h1>
          {step && <span className="text-xs text-muted">{step}</span>}
        </div>
        {children}
      </div>
    </main>
  );
}
