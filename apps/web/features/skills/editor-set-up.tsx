import type { ReactNode } from "react";
import { CopyBlock } from "@/components/copy";
import { Fold } from "@/components/fold";
import { Loaded } from "@/components/states";
import { useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import { messages } from "./messages";

/** The other way round: Jarvis Bridge as an editor's MCP server. */
export function EditorSetUp(): ReactNode {
  const t = useMessages(messages);
  return (
    <div className="mt-3 card">
      <Fold lazy title={t.editors} hint={t.editorsHint}>
        <p className="text-[13px] text-muted">{t.editorsText}</p>
        <Configurations />
      </Fold>
    </div>
  );
}

function Configurations(): ReactNode {
  const t = useMessages(messages);
  const query = trpc.skills.editorSetUp.useQuery();
  const json = (jarvis: object): string => JSON.stringify({ mcpServers: { jarvis } }, null, 2);
  return (
    <Loaded query={query}>
      {({ command: [command, ...args], dataDir, publicUrl }) => (
        <>
          <CopyBlock
            label={t.here}
            hint={t.hereHint}
            text={json({ command, args, env: { DATA_DIR: dataDir } })}
          />
          <CopyBlock
            label={t.elsewhere}
            hint={t.elsewhereHint}
            text={json({
              type: "http",
              url: `${publicUrl ?? location.origin}/api/mcp`,
              headers: { Authorization: "Bearer KEY" },
            })}
          />
        </>
      )}
    </Loaded>
  );
}
