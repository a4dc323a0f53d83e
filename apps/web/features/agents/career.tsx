// An agent's tier and employment: their history, and the owner's say over them.
import { Activity, Ellipsis, Medal, UserMinus, UserPlus } from "lucide-react";
import Link from "next/link";
import { type ReactNode, useState } from "react";
import { Badge } from "@/components/badge";
import { Button } from "@/components/button";
import { ActionDialog } from "@/components/dialog";
import { Select, TextArea } from "@/components/form";
import { Menu, MenuItem } from "@/components/menu";
import { Section } from "@/components/page";
import { Time } from "@/components/time";
import { useMessages } from "@/lib/i18n";
import { LIMITS } from "@/lib/limits";
import { common } from "@/lib/messages";
import { trpc } from "@/lib/trpc";
import type { AgentRecord, Profile } from "@/lib/types";
import { messages } from "./messages";
import { EvidenceText, LADDER, TierButtons, TierChangeText } from "./tiers";
import { words } from "./words";

export function Career({ profile, record }: { profile: Profile; record: AgentRecord }): ReactNode {
  const t = useMessages(messages);
  const w = useMessages(words);
  const above = LADDER[LADDER.indexOf(profile.tier) + 1];
  const needed = above && record.rules.promotion[above];
  const steps = [
    ...record.tierChanges.map((change) => ({
      at: change.decidedAt ?? change.createdAt,
      text: (
        <>
          <TierChangeText change={change} /> {change.state === "declined" && <Badge>{t.declined}</Badge>}
          {change.state === "proposed" && (
            <span className="my-1.5 flex justify-end gap-1">
              <TierButtons change={change} />
            </span>
          )}
        </>
      ),
    })),
    ...profile.staffChanges
      .filter(({ at, kind }) => kind === "fired" || at !== profile.hiredAt)
      .map(({ at, kind, reason }) => ({
        at,
        text: (
          <>
            {kind === "hired" ? t.hired : w.fired}. {reason && <q>{reason}</q>}
          </>
        ),
      })),
    { at: profile.hiredAt, text: t.joined },
  ].sort((a, b) => b.at.localeCompare(a.at));

  return (
    <Section title={t.career}>
      <ol className="divide-y card text-[13px] *:px-3 *:py-2">
        {profile.sits && !profile.firedAt && (
          <li className="text-xs text-muted">
            {t.sinceLast} <EvidenceText evidence={record.evidence} />.{" "}
            {needed &&
              `${t.nextTier(w.tiers[above], needed.debates, needed.pointsPerDebate)}${needed.forecasts > 0 ? t.andBrier(needed.forecasts, needed.brier.toFixed(2)) : ""}.`}
          </li>
        )}
        {steps.map(({ at, text }, i) => (
          <li key={i}>
            {text}
            <span className="block text-xs text-muted">
              <Time at={at} />
            </span>
          </li>
        ))}
      </ol>
    </Section>
  );
}

export function CareerActions({ profile }: { profile: Profile }): ReactNode {
  const t = useMessages(messages);
  const [dialog, setDialog] = useState<"tier" | "fire" | null>(null);
  const close = (): void => setDialog(null);
  const rehire = trpc.agents.rehire.useMutation();
  const { id, sits, firedAt } = profile;
  return (
    <div className="flex gap-2">
      {firedAt && (
        <Button icon={UserPlus} busy={rehire.isPending} onClick={() => rehire.mutate({ id })}>
          {t.rehire}
        </Button>
      )}
      <Menu trigger={<Button icon={Ellipsis} aria-label={t.more} />}>
        <MenuItem onSelect={() => setDialog("tier")}>
          <Medal size={14} />
          {t.setTier}
        </MenuItem>
        <MenuItem asChild>
          <Link href={`/activity?actor=${id}`}>
            <Activity size={14} />
            {t.history}
          </Link>
        </MenuItem>
        {sits && !firedAt && (
          <MenuItem onSelect={() => setDialog("fire")}>
            <UserMinus size={14} />
            {t.fire}
          </MenuItem>
        )}
      </Menu>
      {dialog === "tier" && <TierDialog profile={profile} onClose={close} />}
      {dialog === "fire" && <FireDialog profile={profile} onClose={close} />}
    </div>
  );
}

interface DialogProps {
  profile: Profile;
  onClose: () => void;
}

function TierDialog({ profile, onClose }: DialogProps): ReactNode {
  const t = useMessages(messages);
  const { tiers } = useMessages(words);
  const [tier, setTier] = useState(profile.tier);
  const [reason, setReason] = useState("");
  const change = trpc.scoring.setTier.useMutation({ onSuccess: onClose });
  return (
    <ActionDialog
      title={t.setTier}
      action={useMessages(common).save}
      busy={change.isPending}
      onAction={() => change.mutate({ id: profile.id, tier, reason })}
      onClose={onClose}
    >
      <Select
        label={t.tier}
        value={tier}
        options={Object.entries(tiers)}
        onChange={(value) => setTier(value as Profile["tier"])}
      />
      <TextArea label={t.reason} rows={2} maxLength={LIMITS.note} value={reason} onChange={setReason} />
    </ActionDialog>
  );
}

function FireDialog({ profile: { id, persona }, onClose }: DialogProps): ReactNode {
  const t = useMessages(messages);
  const [reason, setReason] = useState("");
  const fire = trpc.agents.fire.useMutation({ onSuccess: onClose });
  return (
    <ActionDialog
      title={t.fireTitle(persona.name)}
      action={t.fire}
      busy={fire.isPending}
      onAction={() => fire.mutate({ id, reason })}
      onClose={onClose}
    >
      <p className="text-muted">{t.fireText}</p>
      <TextArea label={t.reason} rows={2} maxLength={LIMITS.note} value={reason} onChange={setReason} />
    </ActionDialog>
  );
}
