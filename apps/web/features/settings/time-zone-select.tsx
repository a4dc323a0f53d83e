import type { ReactNode } from "react";
import { Select } from "@/components/form";
import { useMessages } from "@/lib/i18n";
import { messages } from "./messages";

export function TimeZoneSelect(props: { value: string; onChange: (zone: string) => void }): ReactNode {
  const zones = [...new Set([props.value, "UTC", ...Intl.supportedValuesOf("timeZone")])].sort();
  return (
    <Select
      {...props}
      label={useMessages(messages).timeZone}
      options={zones.map((zone) => [zone, zone.replaceAll("_", " ")])}
    />
  );
}
