import type { ReactNode } from "react";
import { Section } from "@/components/page";
import { Loaded } from "@/components/states";
import { TypingDots } from "@/features/post/typing-dots";
import { Calls } from "@/features/tools/calls";
import { TroubleText } from "@/features/trouble/trouble";
import { useCompany } from "@/lib/company";
import { useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import type { Debate } from "@/lib/types";
import { messages } from "./messages";

export function ResearchSection({ debate: { id, research, evidence } }: { debate: Debate }): ReactNode {
  const t = useMessages(messages);
  const { nameOf } = useCompany();
  const query = trpc.tools.research.useQuery({ debateId: id });
  const found = evidence.some(({ kind }) => kind === "research");
  const standing = (name: string): string => {
    if (research === "failed" || research === "stopped") return t[research];
    return t[research === "pending" ? "pending" : found ? "found" : "nothing"](name);
  };
  return (
    <Section title={t.research}>
      <Loaded query={query}>
        {({ agentId, problem, calls }) => (
          <div className="flex flex-col gap-0.5 card px-3 py-2 text-[13px]">
            <p role="status">
              {standing(nameOf(agentId))} {research === "pending" && <TypingDots />}
              {problem && <TroubleText {...problem} />}
            </p>
            <Calls errandId={id} calls={calls} />
          </div>
        )}
      </Loaded>
    </Section>
  );
}
