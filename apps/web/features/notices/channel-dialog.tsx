import { type ReactNode, useState } from "react";
import { Choice, Choices } from "@/components/choice";
import { ActionDialog } from "@/components/dialog";
import { Input, Select } from "@/components/form";
import { Notice } from "@/components/notice";
import { errorText } from "@/lib/errors";
import { fieldErrors } from "@/lib/field-errors";
import { useLocale, useMessages } from "@/lib/i18n";
import { keysOf } from "@/lib/keys";
import { LIMITS } from "@/lib/limits";
import { common } from "@/lib/messages";
import { trpc } from "@/lib/trpc";
import type { Channel } from "@/lib/types";
import { messages, SERVICES, type TypedKind } from "./messages";
import { blankTarget, TargetFields } from "./target-fields";

/** Without a channel it adds one. Nothing is kept as a draft, since the fields hold secrets. */
export function ChannelDialog({ channel, onClose }: { channel?: Channel; onClose: () => void }): ReactNode {
  const t = useMessages(messages);
  const { save } = useMessages(common);
  const locale = useLocale();
  const typed = channel?.kind === "push" ? null : (channel?.kind ?? "discord");
  const [target, setTarget] = useState(blankTarget(typed ?? "discord", channel?.server));
  const usualName = typed ? SERVICES[target.kind] : t.push;
  const [replacing, setReplacing] = useState(typed !== null && channel?.problem?.reason === "lost_secret");
  const [name, setName] = useState(channel?.name ?? "");
  const [language, setLanguage] = useState(channel?.language ?? locale);
  const [topics, setTopics] = useState(channel?.topics ?? keysOf(t.topics));
  const options = { onSuccess: onClose, gcTime: 0, meta: { showsErrors: true } };
  const add = trpc.notices.add.useMutation(options);
  const edit = trpc.notices.edit.useMutation(options);
  const { error, isPending } = channel ? edit : add;
  const wrong = Object.keys(fieldErrors(error, locale, {})).filter((path) => path.startsWith("target."));
  const fields = { name: name.trim() || usualName, language, topics };

  return (
    <ActionDialog
      wide
      title={channel?.name ?? t.add}
      action={save}
      busy={isPending}
      onAction={() =>
        channel
          ? edit.mutate({ ...fields, id: channel.id, target: replacing ? target : undefined })
          : add.mutate({ ...fields, target })
      }
      onClose={onClose}
    >
      {!channel && (
        <Select
          label={t.service}
          value={target.kind}
          options={Object.entries(SERVICES)}
          onChange={(kind) => (add.reset(), setTarget(blankTarget(kind as TypedKind)))}
        />
      )}
      {channel && typed && !channel.variable && (
        <Choice checked={replacing} onChange={setReplacing}>
          {t.replace}
        </Choice>
      )}
      {(!channel || replacing) && <TargetFields target={target} wrong={wrong} onChange={setTarget} />}
      <div className="grid gap-3 sm:grid-cols-2">
        <Input
          label={t.name}
          placeholder={usualName}
          maxLength={LIMITS.name}
          value={name}
          onChange={setName}
        />
        <Select
          label={t.language}
          value={language}
          options={[
            ["en", "English"],
            ["ko", "한국어"],
          ]}
          onChange={(value) => setLanguage(value === "ko" ? "ko" : "en")}
        />
      </div>
      <Choices legend={t.tellOf} className="grid sm:grid-cols-3">
        {keysOf(t.topics).map((topic) => (
          <Choice
            key={topic}
            checked={topics.includes(topic)}
            onChange={(on) =>
              setTopics(keysOf(t.topics).filter((each) => (each === topic ? on : topics.includes(each))))
            }
          >
            {t.topics[topic]}
          </Choice>
        ))}
      </Choices>
      {error && wrong.length === 0 && <Notice tone="bad">{errorText(error, locale)}</Notice>}
    </ActionDialog>
  );
}
