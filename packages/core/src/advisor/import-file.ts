import { z } from "zod";
import type { Context } from "../context.ts";
import { LIMITS } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import { write } from "../write.ts";
import { beginImport } from "./import-job.ts";
import { previewFile, previewInput } from "./preview.ts";
import { beginUndo, type uploadRef } from "./undo.ts";

export const importFileInput = previewInput.extend({ skipBadRows: z.boolean().default(false) });

/** Starts the import of exactly what the preview of the same input shows. */
export async function importFile(
  ctx: Context,
  input: z.output<typeof importFileInput>,
): Promise<z.output<typeof uploadRef>> {
  const { plan, result, decisions } = await previewFile(ctx, input);
  if (!result) throw new Refusal("file_unclear");
  const { kind, entries, added, updated, badRows } = result;
  if (badRows > 0 && !input.skipBadRows) throw new Refusal("bad_rows");
  if (entries === 0) throw new Refusal("empty_file");
  const valueOf = (id: string): string | null | undefined =>
    decisions.find((other) => other.id === id)?.value;
  return write(ctx, async (w) => {
    if ((await w.db.upload.count()) >= LIMITS.uploads) throw new Refusal("too_many_uploads");
    await beginUndo(w, { sample: true });
    return beginImport(w, {
      ...{ fileId: input.fileId, kind, plan, entries, added, updated, badRows },
      name: [input.name, valueOf("sheet")].filter(Boolean).join(" · "),
      keepsPaid: valueOf("older") === "keep",
    });
  });
}
