import type { ReactNode } from "react";
import { Input, Select, TextArea } from "@/components/form";
import { useMessages } from "@/lib/i18n";
import { LIMITS } from "@/lib/limits";
import type { Settings } from "@/lib/types";
import { messages } from "./messages";

type Profile = Pick<Settings, "ownerName" | "company" | "timeZone">;

export function ProfileFields({
  profile,
  onChange,
}: {
  profile: Profile;
  onChange: (change: Partial<Profile>) => void;
}): ReactNode {
  const t = useMessages(messages);
  const zones = [...new Set([profile.timeZone, "UTC", ...Intl.supportedValuesOf("timeZone")])].sort();
  return (
    <>
      <div className="grid gap-3 sm:grid-cols-2">
        <Input
          label={t.ownerName}
          autoComplete="name"
          required
          maxLength={LIMITS.name}
          value={profile.ownerName}
          onChange={(ownerName) => onChange({ ownerName })}
        />
        <Select
          label={t.timeZone}
          value={profile.timeZone}
          options={zones.map((zone) => [zone, zone.replaceAll("_", " ")])}
          onChange={(timeZone) => onChange({ timeZone })}
        />
      </div>
      <TextArea
        label={t.company}
        hint={t.companyHint}
        rows={3}
        value={profile.company}
        onChange={(company) => onChange({ company })}
      />
    </>
  );
}
