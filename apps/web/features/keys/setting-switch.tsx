import { type ReactNode, useState } from "react";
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
  // Shown from the click until the saved value has been read back.
  const [chosen, setChosen] = useState<boolean>();
  const update = trpc.settings.update.useMutation({ onSettled: () => setChosen(undefined) });
  const choose = (on: boolean): void => {
    setChosen(on);
    update.mutate({ [setting]: on });
  };
  return (
    <Choice checked={chosen ?? settings[setting]} onChange={choose}>
      <span className="font-medium">{label}</span> <span className="block text-xs text-muted">{hint}</span>
    </Choice>
  );
}
