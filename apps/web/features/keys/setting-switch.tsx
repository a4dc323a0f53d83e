import type { ReactNode } from "react";
import { Choice } from "@/components/choice";
import { useCompany } from "@/lib/company";
import { trpc } from "@/lib/trpc";

/** A setting that is saved as soon as it is switched. */
export function SettingSwitch({
  setting,
  label,
  hint,
}: {
  setting: "postingPaused" | "shareNew";
  label: string;
  hint: string;
}): ReactNode {
  const { settings } = useCompany();
  const update = trpc.settings.update.useMutation();
  const checked = (update.isPending ? update.variables[setting] : undefined) ?? settings[setting];
  return (
    <Choice checked={checked} onChange={(on) => update.mutate({ [setting]: on })}>
      <span className="font-medium">{label}</span> <span className="block text-xs text-muted">{hint}</span>
    </Choice>
  );
}
