import type { ReactNode } from "react";
import { Select } from "@/components/form";
import { useMessages } from "@/lib/i18n";
import { LIMITS } from "@/lib/limits";
import { common } from "@/lib/messages";

const SIZES = Array.from({ length: LIMITS.panel - LIMITS.panelMin + 1 }, (_, i) =>
  String(LIMITS.panelMin + i),
);

export function PanelSizeSelect({
  value,
  hint,
  onChange,
}: {
  value: number;
  hint?: string;
  onChange: (size: number) => void;
}): ReactNode {
  return (
    <Select
      label={useMessages(common).panelSize}
      hint={hint}
      value={value}
      options={SIZES.map((size) => [size, size])}
      onChange={(size) => onChange(Number(size))}
    />
  );
}
