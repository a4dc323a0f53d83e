import type { ReactNode } from "react";
import { Section } from "@/components/page";
import { EditorSetUp } from "@/features/skills/editor-set-up";
import { useMessages } from "@/lib/i18n";
import { KeyList } from "./key-list";
import { messages } from "./messages";
import { NewKeyButton } from "./new-key";
import { SettingSwitch } from "./setting-switch";

export function KeysSection(): ReactNode {
  const t = useMessages(messages);
  return (
    <Section id="keys" title={t.keys} note={t.keysNote} action={<NewKeyButton kind="key" />}>
      <KeyList kind="key" />
      <div className="mt-3 card p-4">
        <SettingSwitch setting="postingPaused" label={t.pause} hint={t.pauseHint} />
      </div>
      <EditorSetUp />
    </Section>
  );
}
