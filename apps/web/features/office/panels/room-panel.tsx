import Link from "next/link";
import type { ReactNode } from "react";
import { Avatar } from "@/components/avatar";
import { Notice } from "@/components/notice";
import { Tabs } from "@/components/tabs";
import { Chat } from "@/features/chat/chat";
import { useCompany } from "@/lib/company";
import { useMessages } from "@/lib/i18n";
import type { OfficeState, RoomId } from "@/lib/types";
import { select } from "../selection";
import { Briefing } from "./briefing";
import { messages } from "./messages";
import { Note } from "./parts";

interface Props {
  room: RoomId;
  state: OfficeState;
  /** It shows the chat, and not the briefing. */
  chat: boolean;
}

export function RoomPanel({ room, state, chat }: Props): ReactNode {
  const t = useMessages(messages);
  const { hasModel } = useCompany().settings;
  const view = chat ? "chat" : "briefing";
  const leadId = state.rooms.find(({ id }) => id === room)?.leadId;
  const lead = state.agents.find(({ id }) => id === leadId);
  const asked = hasModel ? lead : undefined;
  const connect = (
    <Link href="/settings" prefetch={false} className="link">
      {t.connect}
    </Link>
  );
  return (
    <div className="flex flex-col gap-3">
      <div className="flex items-center gap-2">
        {lead && <Avatar id={lead.id} name={lead.name} size={32} />}
        <div className="min-w-0 flex-1">
          {lead ? (
            <>
              <Link
                href={`/agents/${lead.id}`}
                prefetch={false}
                className="block truncate text-[13px] font-medium hover:underline"
              >
                {lead.name}
              </Link>
              <p className="truncate text-xs text-muted">{lead.role}</p>
            </>
          ) : (
            <Note href="/agents" link={t.hire}>
              {t.nobody}
            </Note>
          )}
        </div>
        <Tabs
          label={t.view}
          value={view}
          onChange={(chosen) => select({ room, chat: chosen === "chat" })}
          options={[
            ["briefing", t.briefing],
            ["chat", t.chat],
          ]}
        />
      </div>
      {!hasModel && (
        <Notice>
          {view === "chat" && lead ? t.chatNeedsModel(lead.name) : t.needsModel} {connect}
        </Notice>
      )}
      {view === "chat" && (
        <Chat
          room={room}
          label={asked && t.askLabel(asked.name)}
          empty={asked && <Note>{t.noMessages(asked.name)}</Note>}
        />
      )}
      {(view === "briefing" || !hasModel) && <Briefing room={room} />}
    </div>
  );
}
