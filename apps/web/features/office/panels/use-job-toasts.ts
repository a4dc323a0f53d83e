import { useRouter } from "next/navigation";
import { useEffect } from "react";
import { toast } from "@/components/toast";
import { cronPath } from "@/features/crons/paths";
import { onLiveEvent } from "@/features/live/events";
import { useMessages } from "@/lib/i18n";
import { JobNews, type News, SHOWN_MS } from "./job-news";
import { messages } from "./messages";
import { isSet } from "./switches";

export const NO_TOASTS = "no-toasts";

const LOOKS = { failing: toast.error, recovered: toast.success, succeeded: toast.message };
const NAMED = 3;

export function useJobToasts(): void {
  const t = useMessages(messages);
  const router = useRouter();
  useEffect(() => {
    const show = ({ kind, jobs }: News): void => {
      const [id, [first, second]] = [`jobs-${kind}`, jobs];
      if (!first) return void toast.dismiss(id);
      const names = jobs
        .slice(0, NAMED)
        .map(({ name }) => name)
        .concat(jobs.length > NAMED ? "…" : []);
      const href = second ? "/crons" : cronPath(first.id);
      LOOKS[kind](
        second && kind !== "succeeded" ? t.manyToasts[kind](jobs.length) : t.toasts[kind](first.name),
        {
          ...{ id, duration: SHOWN_MS[kind], description: second && names.join(", ") },
          action: kind === "failing" ? { label: t.open, onClick: () => router.push(href) } : undefined,
        },
      );
    };
    const news = new JobNews();
    return onLiveEvent((event) => {
      if (!isSet(NO_TOASTS)) news.after(event, Date.now()).forEach(show);
    });
  }, [t, router]);
}
