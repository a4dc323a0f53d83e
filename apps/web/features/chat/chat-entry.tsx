import Link from "next/link";
import { type ReactNode, useState } from "react";
import { Badge } from "@/components/badge";
import { Button, buttonClass } from "@/components/button";
import { Notice } from "@/components/notice";
import { Time } from "@/components/time";
import { useTyping } from "@/features/live/typing";
import { TypingDots } from "@/features/post/typing-dots";
import { taskPath } from "@/features/tasks/paths";
import { AgentText } from "@/features/tools/agent-text";
import { Calls } from "@/features/tools/calls";
import { SettingsLink, TroubleText } from "@/features/trouble/trouble";
import { useCompany } from "@/lib/company";
import { useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import type { ChatMessage } from "@/lib/types";
import { messages } from "./messages";

export function ChatEntry({ message }: { message: ChatMessage }): ReactNode {
  const t = useMessages(messages);
  const { nameOf } = useCompany();
  const { role, agentId, status, content, calls, shortfall, problem, createdAt } = message;
  if (role === "user")
    return (
      <p className="ml-6 self-end rounded-lg bg-raised px-2.5 py-1.5 text-[13px] whitespace-pre-wrap">
        <span className="sr-only">{nameOf("owner")}: </span>
        {content}
      </p>
    );
  return (
    <div aria-busy={status === "streaming"} className="flex flex-col gap-1 text-[13px]">
      <p className="flex items-center gap-2 text-xs text-muted">
        <span className="truncate font-medium">{agentId ? nameOf(agentId) : t.lead}</span>{" "}
        <Time at={createdAt} />
        {status === "aborted" && <Badge>{t.stopped}</Badge>}
      </p>
      <Calls errandId={message.id} calls={calls} />
      {status === "streaming" ? (
        <Arriving {...message} />
      ) : (
        content && <AgentText checked={status === "completed"}>{content}</AgentText>
      )}
      {shortfall && <p className="text-xs text-warn">{t.shortfalls[shortfall]}</p>}
      {status === "failed" && (
        <Notice tone="bad" action={problem && <SettingsLink reason={problem.reason} />}>
          {problem ? <TroubleText {...problem} /> : t.failed}
        </Notice>
      )}
      {content && (
        <div className="-ml-2 flex flex-wrap">
          <Escalate id={message.id} to="post" href={message.postId && `/posts/${message.postId}`} />
          <Escalate id={message.id} to="task" href={message.taskId && taskPath(message.taskId)} />
        </div>
      )}
    </div>
  );
}

function Arriving({ id, room, problem }: ChatMessage): ReactNode {
  const t = useMessages(messages);
  const typed = useTyping(`room:${room}`).find(({ parentId }) => parentId === id)?.text;
  // The mark ends with the call, which is before the finished message has been fetched.
  const [text, setText] = useState("");
  if (typed !== undefined && typed !== text) setText(typed);
  if (problem && typed === undefined)
    return (
      <Notice tone="warn">
        <TroubleText {...problem} />
      </Notice>
    );
  return text ? (
    <AgentText checked={false}>{text}</AgentText>
  ) : (
    <p>
      <span className="sr-only">{t.answering}</span>
      <TypingDots />
    </p>
  );
}

function Escalate({ id, to, href }: { id: string; to: "post" | "task"; href: string | null }): ReactNode {
  const t = useMessages(messages);
  const escalate = trpc.office.escalate.useMutation();
  return href ? (
    <Link href={href} prefetch={false} className={`${buttonClass("quiet", true)} text-accent!`}>
      {t.made[to]}
    </Link>
  ) : (
    <Button look="quiet" small busy={escalate.isPending} onClick={() => escalate.mutate({ id, to })}>
      {t.make[to]}
    </Button>
  );
}
