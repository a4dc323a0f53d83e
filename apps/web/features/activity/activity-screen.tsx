"use client";

import { Activity } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/button";
import { Input, Select } from "@/components/form";
import { Notice } from "@/components/notice";
import { Page } from "@/components/page";
import { Empty, Paged } from "@/components/states";
import { useCompany } from "@/lib/company";
import { useMessages } from "@/lib/i18n";
import { keysOf } from "@/lib/keys";
import { PAGED, trpc } from "@/lib/trpc";
import { useUrlFilter } from "@/lib/use-url-filter";
import { EventRow } from "./event-row";
import { messages } from "./messages";

export function ActivityScreen(): ReactNode {
  const t = useMessages(messages);
  const { agents, nameOf } = useCompany();
  const keys = trpc.keys.list.useQuery().data;
  const keyNames = [
    ...(keys?.variables.AGENT_API_KEY ? ["AGENT_API_KEY"] : []),
    ...(keys?.keys.filter(({ scope }) => scope === "agent" || scope === "owner").map(({ name }) => name) ??
      []),
  ];
  const actors = [
    "owner",
    "owner:telegram",
    "system",
    ...new Set(keyNames.map((name) => `key:${name}`)),
    ...agents.map(({ id }) => id),
  ];
  const [area, setArea] = useUrlFilter("kind");
  const [actor, setActor] = useUrlFilter("actor");
  const [since, setSince] = useUrlFilter("since");
  const [subject, setSubject] = useUrlFilter("subject");
  const query = trpc.activity.list.useInfiniteQuery(
    {
      area: keysOf(t.areas).find((known) => known === area),
      actor: actor || undefined,
      subject: subject || undefined,
      since: since || undefined,
    },
    PAGED,
  );

  return (
    <Page title={t.activity}>
      <div className="grid grid-cols-2 gap-3 sm:grid-cols-4">
        <Select
          label={t.area}
          value={area}
          onChange={setArea}
          options={[["", t.anyArea], ...Object.entries(t.areas)]}
        />
        <Select
          label={t.actor}
          value={actor}
          onChange={setActor}
          options={[["", t.anyActor], ...actors.map((id) => [id, nameOf(id)] as const)]}
        />
        <Input label={t.since} type="date" max="9999-12-31" value={since} onChange={setSince} />
      </div>
      {subject && (
        <Notice
          action={
            <Button small onClick={() => setSubject("")}>
              {t.showAll}
            </Button>
          }
        >
          {t.oneSubject}
        </Notice>
      )}
      <Paged query={query} empty={<Empty icon={Activity} title={t.empty} text={t.emptyText} />}>
        {(events) => (
          <ol className="divide-y card">
            {events.map((event) => (
              <EventRow key={event.id} event={event} />
            ))}
          </ol>
        )}
      </Paged>
    </Page>
  );
}
