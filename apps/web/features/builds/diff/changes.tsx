import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { onDemand } from "@/components/on-demand";
import { Section } from "@/components/page";
import { Loaded, Loading } from "@/components/states";
import { useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import type { Build } from "@/lib/types";
import { messages } from "../messages";
import { takesNotes } from "../notes";

const Files = onDemand(async () => (await import("./files")).default, Loading);

export function Changes({ build }: { build: Build }): ReactNode {
  const t = useMessages(messages);
  const { client } = trpc.useUtils();
  const { id, baseCommit, headCommit, mergeCommit } = build;
  // Named by its commits, it is never stale, and an older diff never stands beside a newer commit's Merge button.
  const query = useQuery({
    queryKey: [["diff"], { commits: [id, baseCommit, headCommit, mergeCommit] }],
    queryFn: () => client.builds.diff.query({ buildId: id }),
    staleTime: "static",
  });
  return (
    <Section title={t.changes} note={takesNotes(build) ? t.commentHint : undefined}>
      <Loaded query={query}>
        {(diff) =>
          diff?.files.length ? (
            <Files build={build} diff={diff} />
          ) : (
            <p className="card px-4 py-3 text-[13px] text-muted">{t.noDiff}</p>
          )
        }
      </Loaded>
    </Section>
  );
}
