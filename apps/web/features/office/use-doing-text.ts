import { useMessages } from "@/lib/i18n";
import { office } from "./messages";
import type { Doing } from "./scene/people";

/** What an agent is doing, in a line. */
export function useDoingText(): (doing: Doing) => string {
  const t = useMessages(office).doing;
  return (doing) => {
    if (doing.kind === "debating") return t.debating(doing.debate.title);
    if (doing.kind === "building")
      return (doing.task.step === "review" ? t.reviewing : t.building)(doing.task.title);
    return doing.kind === "waiting" ? t.waiting(doing.tasks[0]?.title ?? "") : t.free;
  };
}
