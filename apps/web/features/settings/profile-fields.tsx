import type { ReactNode } from "react";
import { Input, TextArea } from "@/components/form";
import { useMessages } from "@/lib/i18n";
import { LIMITS } from "@/lib/limits";
import type { Settings } from "@/lib/types";
import { messages } from "./messages";
import { TimeZoneSelect } from "./time-zone-select";

type Profile = Pick<Settings, "ownerName" | "company" | "timeZone">;

export function ProfileFields({
  profile,
  onChange,
}: {
  profile: Profile;
  onChange: (change: Partial<Profile>) => void;
}): ReactNode {
  const t = useMessages(messages);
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
        <TimeZoneSelect value={profile.timeZone} onChange={(timeZone) => onChange({ timeZone })} />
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
