import { type ReactNode, useState } from "react";
import { Button } from "@/components/button";
import { Form, Input } from "@/components/form";
import { Notice } from "@/components/notice";
import { Section } from "@/components/page";
import { toast } from "@/components/toast";
import { PanelSizeSelect } from "@/features/debate/panel-size-select";
import { useCompany } from "@/lib/company";
import { useMessages } from "@/lib/i18n";
import { LIMITS } from "@/lib/limits";
import { common } from "@/lib/messages";
import { trpc } from "@/lib/trpc";
import type { Settings } from "@/lib/types";
import { messages } from "./messages";
import { ProfileFields } from "./profile-fields";

interface CardProps {
  action: string;
  busy: boolean;
  onSubmit: () => void;
  children: ReactNode;
}

function FormCard({ action, busy, onSubmit, children }: CardProps): ReactNode {
  return (
    <Form onSubmit={onSubmit} className="flex flex-col gap-3 card p-4">
      {children}
      <Button type="submit" busy={busy} className="self-end">
        {action}
      </Button>
    </Form>
  );
}

/** Sends only the fields that were touched, so that it cannot undo a change made in another tab. */
export function SettingsCard({
  changes,
  children,
}: {
  changes: Partial<Settings>;
  children: ReactNode;
}): ReactNode {
  const t = useMessages(common);
  const update = trpc.settings.update.useMutation({ onSuccess: () => void toast.success(t.saved) });
  return (
    <FormCard action={t.save} busy={update.isPending} onSubmit={() => update.mutate(changes)}>
      {children}
    </FormCard>
  );
}

const CAPS = ["dailyCapUsd", "dailyChatUsd", "dailyBuildUsd", "dailyTokenCap", "keyDailyDebates"] as const;
const CAP_VARIABLES = { dailyCapUsd: "DAILY_CAP_USD", dailyChatUsd: "JARVIS_MAP_DAILY_CAP_USD" };

export function CapsSection(): ReactNode {
  const t = useMessages(messages);
  const { setBy } = useMessages(common);
  const { settings } = useCompany();
  const [typed, setTyped] = useState<Record<string, string>>({});
  return (
    <Section id="caps" title={t.caps} note={t.capsNote}>
      <SettingsCard
        changes={Object.fromEntries(Object.entries(typed).map(([cap, text]) => [cap, Number(text)]))}
      >
        <div className="grid gap-3 sm:grid-cols-2">
          {CAPS.map((cap) => {
            const overridden = (cap === "dailyCapUsd" || cap === "dailyChatUsd") && settings.overridden[cap];
            return (
              <Input
                key={cap}
                label={t[cap]}
                hint={overridden ? setBy(CAP_VARIABLES[cap]) : t[`${cap}Hint`]}
                type="number"
                required
                min={0}
                step={cap.endsWith("Usd") ? "any" : 1}
                disabled={overridden}
                value={typed[cap] ?? settings[cap]}
                onChange={(text) => setTyped({ ...typed, [cap]: text })}
              />
            );
          })}
        </div>
      </SettingsCard>
    </Section>
  );
}

export function CompanySection(): ReactNode {
  const t = useMessages(messages);
  const { settings } = useCompany();
  const [changes, setChanges] = useState<Partial<Settings>>({});
  const shown = { ...settings, ...changes };
  const change = (more: Partial<Settings>): void => setChanges({ ...changes, ...more });
  return (
    <Section id="company" title={t.companySection}>
      <SettingsCard changes={changes}>
        <ProfileFields profile={shown} onChange={change} />
        <div className="sm:w-1/3">
          <PanelSizeSelect
            value={shown.panelSize}
            hint={t.panelHint}
            onChange={(panelSize) => change({ panelSize })}
          />
        </div>
      </SettingsCard>
    </Section>
  );
}

export function PasswordSection(): ReactNode {
  const t = useMessages(messages);
  const { setBy } = useMessages(common);
  const { overridden } = useCompany().settings;
  const empty = { current: "", next: "" };
  const [fields, setFields] = useState(empty);
  const change = trpc.access.changePassword.useMutation({
    onSuccess() {
      setFields(empty);
      toast.success(t.changed);
    },
  });
  return (
    <Section title={t.password} note={t.changeNote}>
      {overridden.password ? (
        <Notice>{setBy("VIEWER_PASSWORD")}</Notice>
      ) : (
        <FormCard action={t.change} busy={change.isPending} onSubmit={() => change.mutate(fields)}>
          <div className="grid gap-3 sm:grid-cols-2">
            <Input
              label={t.current}
              type="password"
              autoComplete="current-password"
              required
              value={fields.current}
              onChange={(current) => setFields({ ...fields, current })}
            />
            <Input
              label={t.next}
              type="password"
              autoComplete="new-password"
              required
              minLength={LIMITS.passwordMin}
              value={fields.next}
              onChange={(next) => setFields({ ...fields, next })}
            />
          </div>
        </FormCard>
      )}
    </Section>
  );
}
