import type { ReactNode } from "react";
import { Choice, Choices } from "@/components/choice";
import { Section } from "@/components/page";
import { Loaded } from "@/components/states";
import { useCompany } from "@/lib/company";
import { useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import { messages } from "./messages";

export function WikiSection(): ReactNode {
  const t = useMessages(messages);
  const { hostRag } = useCompany().settings;
  const update = trpc.settings.update.useMutation();
  const chosen = (update.isPending ? update.variables.hostRag : undefined) ?? hostRag;
  const query = trpc.wiki.status.useQuery();
  return (
    <Section id="wiki" title={t.wiki}>
      <Loaded query={query}>
        {({ folder, source, hasHostScript }) => (
          <div className="divide-y card *:p-4">
            <div>
              <p className="font-mono text-[13px]">{folder}</p>
              <p className="mt-0.5 text-xs text-muted">{t.sources[source]}</p>
            </div>
            {(hasHostScript || hostRag !== "off") && (
              <div>
                <Choices legend={t.hostRag}>
                  {(["off", "private", "any"] as const).map((option) => (
                    <Choice
                      key={option}
                      type="radio"
                      name="hostRag"
                      checked={chosen === option}
                      onChange={() => update.mutate({ hostRag: option })}
                    >
                      {t.hostRagOptions[option]}
                    </Choice>
                  ))}
                </Choices>
              </div>
            )}
          </div>
        )}
      </Loaded>
    </Section>
  );
}
