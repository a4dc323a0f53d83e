import type { ReactNode } from "react";
import { Select } from "@/components/form";
import { useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import { FROM_DISK } from "./files";
import { messages } from "./messages";

/** Left out until somebody has been fired. */
export function LegacySelect(field: { value: string; onChange: (agentId: string) => void }): ReactNode {
  const t = useMessages(messages);
  const legacies = trpc.memory.legacies.useQuery(undefined, FROM_DISK).data ?? [];
  if (legacies.length === 0) return null;
  return (
    <Select
      {...field}
      label={t.inherit}
      hint={t.inheritHint}
      options={[
        ["", t.nobody],
        ...legacies.map(
          ({ id, name, role, memories }) => [id, `${name} · ${role} · ${t.memories(memories)}`] as const,
        ),
      ]}
    />
  );
}
