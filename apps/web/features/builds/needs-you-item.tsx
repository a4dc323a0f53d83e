import type { Outputs } from "@jarvis/api";
import Link from "next/link";
import type { ReactNode } from "react";
import { Button, buttonClass } from "@/components/button";
import { Item } from "@/features/board/needs-you-item";
import { taskPath } from "@/features/tasks/paths";
import { useMessages } from "@/lib/i18n";
import { lookUp } from "@/lib/keys";
import { common } from "@/lib/messages";
import { trpc } from "@/lib/trpc";
import { ResumeButton } from "./controls";
import { messages } from "./messages";
import { lookOf } from "./status";
import { words } from "./words";

export function BuildItem({ build }: { build: Outputs["inbox"]["needsYou"]["builds"][number] }): ReactNode {
  const t = useMessages(messages);
  const w = useMessages(words);
  const { dismiss: dismissLabel } = useMessages(common);
  const dismiss = trpc.builds.dismiss.useMutation();
  const { id, state, reason, detail, reverts, task } = build;
  const [what, remedy] = w.reasons[reason ?? "internal"];
  const href = taskPath(task.id);
  const action = (
    <>
      {state === "failed" && (
        <Button look="quiet" small busy={dismiss.isPending} onClick={() => dismiss.mutate({ buildId: id })}>
          {dismissLabel}
        </Button>
      )}
      {state === "waiting" ? (
        <ResumeButton small build={build} />
      ) : (
        <Link href={href} prefetch={false} className={buttonClass("plain", true)}>
          {lookUp({ question: t.answer, spec: t.read, review: t.review }, reason ?? "") ?? t.open}
        </Link>
      )}
    </>
  );
  return (
    <Item
      {...lookOf(build)}
      about={reverts ? `${t.revertPrefix}: ${task.title}` : task.title}
      href={href}
      action={action}
    >
      <span className="line-clamp-2">
        {reason === "question" ? `${what}: ${detail ?? ""}` : `${what}. ${remedy}`}
      </span>
    </Item>
  );
}
