import { type ReactNode, useState } from "react";
import { Badge } from "@/components/badge";
import { Button } from "@/components/button";
import { ActionDialog } from "@/components/dialog";
import { Loaded } from "@/components/states";
import { Time } from "@/components/time";
import { useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import type { AccessKey } from "@/lib/types";
import { messages } from "./messages";

export type Kind = "key" | "link";

export function KeyList({ kind }: { kind: Kind }): ReactNode {
  const t = useMessages(messages);
  const variable = kind === "key" ? "AGENT_API_KEY" : "GUEST_TOKEN";
  const query = trpc.keys.list.useQuery();
  return (
    <Loaded query={query}>
      {({ keys, variables }) => {
        const shown = keys.filter(({ scope }) => (scope === "guest") === (kind === "link"));
        return (
          <ul className="divide-y card *:px-4 *:py-2.5">
            {shown.map((key) => (
              <KeyRow key={key.id} item={key} />
            ))}
            {variables[variable] && (
              <li>
                <p className="flex items-center gap-2 font-medium">
                  {variable} {kind === "key" && <Badge>{t.scopes.agent}</Badge>}
                </p>
                <p className="text-xs text-muted">{t.fromVariable}</p>
              </li>
            )}
            {shown.length === 0 && !variables[variable] && (
              <li className="text-[13px] text-muted">{kind === "key" ? t.noKeys : t.noLinks}</li>
            )}
          </ul>
        );
      }}
    </Loaded>
  );
}

function KeyRow({
  item: { id, name, scope, hint, expiresAt, expired, lastUsedAt },
}: {
  item: AccessKey;
}): ReactNode {
  const t = useMessages(messages);
  const [asking, setAsking] = useState(false);
  const revoke = trpc.keys.revoke.useMutation();
  return (
    <li className="flex items-center gap-3">
      <div className="min-w-0 flex-1">
        <p className="flex flex-wrap items-center gap-x-2 font-medium">
          {name}
          {scope !== "guest" && (
            <Badge tone={scope === "owner" ? "warn" : "neutral"}>{t.scopes[scope]}</Badge>
          )}
          {expired && <Badge tone="bad">{t.expired}</Badge>}
        </p>
        <p className="flex flex-wrap gap-x-3 text-xs text-muted">
          <span className="font-mono">…{hint}</span>
          <span>
            {lastUsedAt ? t.lastUsed : t.neverUsed} {lastUsedAt && <Time at={lastUsedAt} />}
          </span>
          {expiresAt && !expired && (
            <span>
              {t.expires} <Time at={expiresAt} />
            </span>
          )}
        </p>
      </div>
      <Button look="quiet" small aria-label={t.revokeTitle(name)} onClick={() => setAsking(true)}>
        {t.revoke}
      </Button>
      {asking && (
        <ActionDialog
          title={t.revokeTitle(name)}
          action={t.revoke}
          busy={revoke.isPending}
          onAction={() => revoke.mutate({ id })}
          onClose={() => setAsking(false)}
        >
          <p className="text-muted">{t.revokeText}</p>
        </ActionDialog>
      )}
    </li>
  );
}
