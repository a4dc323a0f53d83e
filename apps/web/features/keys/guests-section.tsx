import Link from "next/link";
import { type ReactNode, useState } from "react";
import { buttonClass } from "@/components/button";
import { TextArea } from "@/components/form";
import { Section } from "@/components/page";
import { SharingHold } from "@/features/memory/sharing-hold";
import { SettingsCard } from "@/features/settings/forms";
import { useCompany } from "@/lib/company";
import { useMessages } from "@/lib/i18n";
import { KeyList } from "./key-list";
import { messages } from "./messages";
import { NewKeyButton } from "./new-key";
import { SettingSwitch } from "./setting-switch";

export function GuestsSection(): ReactNode {
  const t = useMessages(messages);
  const { settings } = useCompany();
  const [typed, setTyped] = useState<string>();
  const action = (
    <div className="flex gap-1">
      <Link href="/guest" prefetch={false} className={buttonClass("quiet", true)}>
        {t.preview}
      </Link>
      <NewKeyButton kind="link" />
    </div>
  );
  return (
    <Section id="guests" title={t.guests} note={t.guestsNote} action={action}>
      <div className="flex flex-col gap-3">
        <KeyList kind="link" />
        <SettingsCard changes={{ maskedWords: typed?.split(/[\n,;，、]/) }}>
          <SettingSwitch setting="shareNew" label={t.shareNew} hint={t.shareNewHint} />
          <SharingHold />
          <TextArea
            label={t.maskedWords}
            hint={t.maskedWordsHint}
            rows={3}
            value={typed ?? settings.maskedWords.join("\n")}
            onChange={setTyped}
          />
        </SettingsCard>
      </div>
    </Section>
  );
}
