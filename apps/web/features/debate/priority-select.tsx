import type { ReactNode } from "react";
import { Select } from "@/components/form";
import { useMessages } from "@/lib/i18n";
import { common } from "@/lib/messages";
import type { Priority } from "@/lib/types";

export function PrioritySelect({
  value,
  onChange,
}: {
  value: Priority;
  onChange: (priority: Priority) => void;
}): ReactNode {
  const t = useMessages(common);
  return (
    <Select
      label={t.priority}
      value={value}
      options={Object.entries(t.priorities)}
      onChange={(priority) => onChange(priority as Priority)}
    />
  );
}
