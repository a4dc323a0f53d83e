import { z } from "zod";
import { siteOf } from "../config/site.ts";
import type { Reader } from "../context.ts";

/** What an editor must be told, to use Jarvis Bridge as its own MCP server. */
export const editorSetUp = z.object({
  publicUrl: z.string().nullable(),
  /** By absolute paths, since an editor has a PATH of its own. */
  command: z.array(z.string()),
  dataDir: z.string(),
});

export function readEditorSetUp(r: Reader): z.output<typeof editorSetUp> {
  const { jarvis } = siteOf(r);
  return {
    publicUrl: r.env.PUBLIC_URL ?? null,
    command: [...(jarvis?.command ?? ["jarvis"]), "mcp"],
    dataDir: r.env.DATA_DIR,
  };
}
