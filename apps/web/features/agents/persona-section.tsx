import { Pencil, RotateCcw } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Badge } from "@/components/badge";
import { Button } from "@/components/button";
import { Section } from "@/components/page";
import { Time } from "@/components/time";
import { useMessages } from "@/lib/i18n";
import { keysOf } from "@/lib/keys";
import { trpc } from "@/lib/trpc";
import type { Persona, Profile } from "@/lib/types";
import { messages } from "./messages";
import { EditPersonaDialog } from "./persona-dialogs";

function PersonaText({ persona, sits }: { persona: Persona; sits: boolean }): ReactNode {
  const t = useMessages(messages);
  const { lens, brief, fields, topics, sceptic } = persona;
  return (
    <div className="flex flex-col gap-2">
      {sits && (
        <p className="font-medium">
          {lens} {sceptic && <Badge tone="warn">{t.sceptic}</Badge>}
        </p>
      )}
      <p className="leading-relaxed whitespace-pre-wrap">{brief}</p>
      {sits && fields.length + topics.length > 0 && (
        <p className="flex flex-wrap items-center gap-1 text-xs text-muted">
          <span className="mr-1">{t.topics}</span>
          {fields.map((field) => (
            <Badge key={field} tone="accent">
              {t.fieldNames[field]}
            </Badge>
          ))}
          {topics.map((topic) => (
            <Badge key={topic}>{topic}</Badge>
          ))}
        </p>
      )}
    </div>
  );
}

export function PersonaSection({ profile }: { profile: Profile }): ReactNode {
  const t = useMessages(messages);
  const [editing, setEditing] = useState(false);
  return (
    <Section
      title={t.persona}
      action={
        <Button small icon={Pencil} onClick={() => setEditing(true)}>
          {t.editPersona}
        </Button>
      }
    >
      <div className="card p-4">
        <PersonaText {...profile} />
      </div>
      {editing && <EditPersonaDialog profile={profile} onClose={() => setEditing(false)} />}
    </Section>
  );
}

export function Versions({
  profile: { id, sits, versions, persona: current },
}: {
  profile: Profile;
}): ReactNode {
  const t = useMessages(messages);
  const rollBack = trpc.agents.rollBack.useMutation();
  const changes = (a: Persona, b: Persona): string[] =>
    keysOf(a)
      .filter((field) => String(a[field]) !== String(b[field]))
      .map((field) => t[field]);
  if (versions.length < 2) return null;
  return (
    <Section title={t.versions}>
      <ol className="divide-y card">
        {versions.map(({ version, persona, restores, createdAt }, i) => {
          const before = versions[i + 1]?.persona;
          return (
            <li key={version} className="flex items-start gap-3 px-4 py-2 text-[13px]">
              <details className="min-w-0 flex-1">
                <summary className="py-1 text-xs text-muted">
                  <span className="mr-2 text-[13px] font-medium text-ink">{t.version(version)}</span>
                  <Time at={createdAt} />
                  {before &&
                    ` · ${restores ? t.restored(restores) : t.changed(changes(persona, before).join(", "))}`}
                </summary>
                <p className="my-2 text-muted">
                  {persona.name}, {persona.role}
                </p>
                <PersonaText persona={persona} sits={sits} />
              </details>
              {i === 0 ? (
                <span className="py-1">
                  <Badge tone="accent">{t.current}</Badge>
                </span>
              ) : (
                changes(persona, current).length > 0 && (
                  <Button
                    look="quiet"
                    small
                    icon={RotateCcw}
                    aria-label={t.rollBackTo(version)}
                    disabled={rollBack.isPending}
                    onClick={() => rollBack.mutate({ id, version })}
                  >
                    {t.rollBack}
                  </Button>
                )
              )}
            </li>
          );
        })}
      </ol>
    </Section>
  );
}
