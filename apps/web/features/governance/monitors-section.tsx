import type { ReactNode } from "react";
import { Select } from "@/components/form";
import { Section } from "@/components/page";
import { Loaded } from "@/components/states";
import { useMessages } from "@/lib/i18n";
import { keysOf } from "@/lib/keys";
import { trpc } from "@/lib/trpc";
import type { Monitor } from "@/lib/types";
import { messages } from "./messages";
import { CompanySwitch } from "./pausing";

const ROW = "flex flex-wrap items-center justify-between gap-x-6 gap-y-2 px-4 py-3";

export function MonitorsSection(): ReactNode {
  const t = useMessages(messages);
  const monitors = trpc.governance.monitors.useQuery();
  return (
    <Section id="monitors" title={t.monitorsTitle} note={t.monitorsNote}>
      <Loaded query={monitors}>
        {(all) => (
          <ul className="divide-y card">
            {all.map((each) => (
              <MonitorRow key={each.monitor} {...each} />
            ))}
            <li className={ROW}>
              <p className="flex-1 basis-64 text-xs text-muted">{t.switchHint}</p>
              <CompanySwitch />
            </li>
          </ul>
        )}
      </Loaded>
    </Section>
  );
}

function MonitorRow({ monitor, setting, canPause }: Monitor): ReactNode {
  const t = useMessages(messages);
  const set = trpc.governance.setMonitor.useMutation();
  const [name, looksFor] = t.monitors[monitor];
  return (
    <li className={ROW}>
      <div className="flex-1 basis-64">
        <h3 className="text-[13px] font-medium">{name}</h3>
        <p className="text-xs text-muted">{looksFor}</p>
      </div>
      <div className="w-full sm:w-60">
        <Select
          label={name}
          hideLabel
          value={set.isPending ? set.variables.setting : setting}
          options={keysOf(t.settings)
            .filter((each) => canPause || each !== "pause")
            .map((each) => [each, t.settings[each]])}
          onChange={(chosen) => set.mutate({ monitor, setting: chosen as Monitor["setting"] })}
        />
      </div>
    </li>
  );
}
