import type { ComponentProps, ReactNode } from "react";
import { Button } from "@/components/button";
import { AS_CODE, Input } from "@/components/form";
import { useMessages } from "@/lib/i18n";
import { messages, type TypedKind } from "./messages";

type Field = "webhook" | "server" | "token" | "topic";
/** The server reads only the fields that the kind has. */
type Target = { kind: TypedKind } & Record<Field, string>;

const PUBLIC_SERVERS = { telegram: "https://api.telegram.org", ntfy: "https://ntfy.sh" };

export function blankTarget(kind: TypedKind, server?: string | null): Target {
  return { kind, webhook: "", server: server ?? "", token: "", topic: "" };
}

interface Props {
  target: Target;
  /** The paths that the server objected to. */
  wrong: string[];
  onChange: (target: Target) => void;
}

export function TargetFields({ target, wrong, onChange }: Props): ReactNode {
  const t = useMessages(messages);
  const { kind } = target;
  const field = (name: Field): ComponentProps<typeof Input> => ({
    ...AS_CODE,
    label: t[name],
    required: true,
    value: target[name],
    error: wrong.includes(`target.${name}`)
      ? t.invalid[name === "token" || name === "topic" ? name : "address"]
      : undefined,
    onChange: (value) => onChange({ ...target, [name]: value }),
  });
  const secret = { type: "password", autoComplete: "new-password" };
  if (kind === "discord" || kind === "slack")
    return <Input {...field("webhook")} {...secret} hint={t.hints[kind]} />;

  const fillIn = (
    <Button className="min-h-9" onClick={() => onChange({ ...target, server: PUBLIC_SERVERS[kind] })}>
      {t.usePublic}
    </Button>
  );
  return (
    <>
      <Input {...field("server")} inputMode="url" hint={t.serverHint} beside={fillIn} />
      {kind === "telegram" ? (
        <Input {...field("token")} {...secret} hint={t.hints.telegram} />
      ) : (
        <>
          <Input {...field("topic")} hint={t.hints.ntfy} />
          <Input
            {...field("token")}
            {...secret}
            label={t.accessToken}
            required={false}
            hint={t.accessTokenHint}
          />
        </>
      )}
    </>
  );
}
