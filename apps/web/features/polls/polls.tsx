import { clsx } from "clsx";
import { Circle, CircleCheck, Ellipsis, Users } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Avatar } from "@/components/avatar";
import { Badge } from "@/components/badge";
import { Bar } from "@/components/bars";
import { Button } from "@/components/button";
import { ActionDialog } from "@/components/dialog";
import { Menu, MenuItem } from "@/components/menu";
import { Section } from "@/components/page";
import { TroubleNotice } from "@/features/trouble/trouble";
import { useCompany } from "@/lib/company";
import { useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import type { Post } from "@/lib/types";
import { messages } from "./messages";

interface Props {
  post: Post;
  poll: Post["polls"][number];
}

export function Polls({ post }: { post: Post }): ReactNode {
  const t = useMessages(messages);
  if (post.polls.length === 0) return null;
  return (
    <Section title={t.polls}>
      <ul className="divide-y card *:p-4">
        {post.polls.map((poll) => (
          <Poll key={poll.id} post={post} poll={poll} />
        ))}
      </ul>
    </Section>
  );
}

function Poll({ post, poll }: Props): ReactNode {
  const t = useMessages(messages);
  const { nameOf } = useCompany();
  const answer = trpc.polls.answer.useMutation();
  const cast = poll.options.flatMap(({ ballots }) => ballots).length;
  return (
    <li className="flex flex-col gap-2">
      <div className="flex items-center gap-2">
        <h3 className="font-medium">{poll.question}</h3>
        {poll.closedAt && <Badge>{t.closed}</Badge>}
        <PollMenu poll={poll} />
      </div>
      {poll.options.map(({ text, ballots }, option) => {
        const mine = ballots.some(({ voter }) => voter === "owner");
        const Mark = mine ? CircleCheck : Circle;
        return (
          <div key={text} className="text-[13px]">
            <button
              type="button"
              aria-pressed={mine}
              disabled={poll.closedAt !== null}
              onClick={() => answer.mutate({ pollId: poll.id, option: mine ? null : option })}
              className="flex min-h-6 w-full items-center gap-2 text-left enabled:hover:text-accent pointer-coarse:min-h-9"
            >
              <Mark size={15} className={clsx("shrink-0", mine ? "text-accent" : "text-muted")} />
              <span className="mr-auto">{text}</span>
              <span
                className="flex shrink-0 gap-0.5"
                title={ballots.map(({ voter }) => nameOf(voter)).join(", ")}
              >
                {ballots.slice(0, 5).map(({ voter }) => (
                  <Avatar key={voter} id={voter} name={nameOf(voter)} size={18} />
                ))}
              </span>
              <span className="text-xs whitespace-nowrap text-muted tabular-nums">
                {t.votes(ballots.length)}
              </span>
            </button>
            <Bar share={ballots.length / cast} />
            {ballots.map(
              ({ voter, reason }) =>
                reason && (
                  <p key={voter} className="mt-1 text-xs text-muted">
                    <span className="font-medium">{nameOf(voter)}:</span> {reason}
                  </p>
                ),
            )}
          </div>
        );
      })}
      <AskPanel post={post} poll={poll} />
    </li>
  );
}

function AskPanel({ post, poll }: Props): ReactNode {
  const t = useMessages(messages);
  const { agent, nameOf, settings } = useCompany();
  const ask = trpc.polls.askPanel.useMutation();
  const asked = [
    ...poll.awaited,
    ...poll.options.flatMap(({ ballots }) => ballots.map(({ voter }) => voter)),
  ];
  const unasked =
    post.debates
      .at(-1)
      ?.seats.filter(({ agentId }) => !asked.includes(agentId) && !agent(agentId)?.firedAt) ?? [];
  return (
    <>
      {poll.awaited.length > 0 && (
        <p role="status" className="text-xs text-muted">
          {t.awaited(poll.awaited.map(nameOf).join(", "))}
        </p>
      )}
      <TroubleNotice jobs={post.troubledJobs.filter(({ payload }) => payload.pollId === poll.id)} />
      {settings.hasModel && !poll.closedAt && unasked.length > 0 && (
        <div className="mt-1 flex items-center gap-2 text-xs text-muted">
          <Button
            small
            icon={Users}
            className="text-ink"
            busy={ask.isPending}
            onClick={() => ask.mutate({ pollId: poll.id })}
          >
            {t.askPanel}
          </Button>
          {t.calls(unasked.length)}
        </div>
      )}
    </>
  );
}

function PollMenu({ poll: { id: pollId, closedAt } }: Pick<Props, "poll">): ReactNode {
  const t = useMessages(messages);
  const [removing, setRemoving] = useState(false);
  const close = trpc.polls.close.useMutation();
  const remove = trpc.polls.delete.useMutation();
  return (
    <>
      <Menu
        trigger={
          <Button look="quiet" small icon={Ellipsis} aria-label={t.actions} className="-my-1 ml-auto" />
        }
      >
        <MenuItem onSelect={() => close.mutate({ pollId, closed: !closedAt })}>
          {closedAt ? t.reopen : t.close}
        </MenuItem>
        <MenuItem onSelect={() => setRemoving(true)}>{t.remove}</MenuItem>
      </Menu>
      {removing && (
        <ActionDialog
          title={t.remove}
          action={t.remove}
          busy={remove.isPending}
          onAction={() => remove.mutate({ pollId })}
          onClose={() => setRemoving(false)}
        >
          <p className="text-muted">{t.removeText}</p>
        </ActionDialog>
      )}
    </>
  );
}
