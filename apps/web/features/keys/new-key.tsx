import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/button";
import { Choice, Choices } from "@/components/choice";
import { CopyButton } from "@/components/copy";
import { ActionDialog, Dialog } from "@/components/dialog";
import { Input, Select } from "@/components/form";
import { Notice } from "@/components/notice";
import { useMessages } from "@/lib/i18n";
import { keysOf } from "@/lib/keys";
import { LIMITS } from "@/lib/limits";
import { trpc } from "@/lib/trpc";
import type { AccessKey } from "@/lib/types";
import type { Kind } from "./key-list";
import { messages } from "./messages";

export function NewKeyButton({ kind }: { kind: Kind }): ReactNode {
  const t = useMessages(messages);
  const [open, setOpen] = useState(false);
  const title = kind === "key" ? t.newKey : t.newLink;
  return (
    <>
      <Button small icon={Plus} onClick={() => setOpen(true)}>
        {title}
      </Button>
      {open && <NewKeyDialog kind={kind} title={title} onClose={() => setOpen(false)} />}
    </>
  );
}

interface Props {
  kind: Kind;
  title: string;
  onClose: () => void;
}

function NewKeyDialog({ kind, title, onClose }: Props): ReactNode {
  const t = useMessages(messages);
  const [name, setName] = useState("");
  const [scope, setScope] = useState<AccessKey["scope"]>(kind === "key" ? "agent" : "guest");
  const [days, setDays] = useState("");
  const create = trpc.keys.create.useMutation({ gcTime: 0 });
  const origin = trpc.keys.list.useQuery().data?.publicUrl ?? location.origin;
  if (create.data) {
    const { secret } = create.data;
    const text = kind === "key" ? secret : `${origin}/?guest=${secret}`;
    return <SecretDialog kind={kind} title={name} text={text} onClose={onClose} />;
  }
  return (
    <ActionDialog
      title={title}
      action={t.create}
      busy={create.isPending}
      onAction={() => create.mutate({ name, scope, expiresInDays: Number(days) || undefined })}
      onClose={onClose}
    >
      <Input
        label={t.name}
        hint={t[`${kind}NameHint`]}
        required
        maxLength={LIMITS.name}
        value={name}
        onChange={setName}
      />
      {kind === "key" && (
        <Choices legend={t.scope}>
          {keysOf(t.scopeHints).map((option) => (
            <Choice
              key={option}
              type="radio"
              name="scope"
              checked={scope === option}
              onChange={() => setScope(option)}
            >
              <span className="font-medium">{t.scopes[option]}</span>{" "}
              <span className="block text-muted">{t.scopeHints[option]}</span>
            </Choice>
          ))}
        </Choices>
      )}
      <Select label={t.expires} value={days} options={t.expiries} onChange={setDays} />
    </ActionDialog>
  );
}

export function SecretDialog({ kind, title, text, onClose }: Props & { text: string }): ReactNode {
  const t = useMessages(messages);
  return (
    <Dialog wide title={title} onClose={onClose}>
      <div className="flex flex-col gap-3">
        <div className="flex items-end gap-2">
          <Input
            label={t.secret[kind]}
            className="flex-1"
            readOnly
            value={text}
            onChange={() => undefined}
            onFocus={(event) => event.target.select()}
          />
          <CopyButton look="primary" className="min-h-9" text={text} />
        </div>
        <p className="text-[13px] text-muted">{t.shownOnce}</p>
        {kind === "link" && /\/\/(127\.|localhost\b|\[::1\])/.test(text) && <Notice>{t.localLink}</Notice>}
      </div>
    </Dialog>
  );
}
