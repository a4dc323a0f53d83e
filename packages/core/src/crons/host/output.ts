// A host run's lines as its output. They come a few at a time, so each lot is added to what is stored.
import { sql } from "@jarvis/db";
import { z } from "zod";
import { Output, type OutputPiece, outputPiece } from "../../process/output.ts";
import { execute } from "../../sql.ts";
import type { Write } from "../../write.ts";

/** Without a count, which would be that of the last lot alone. */
const GAP: OutputPiece = { stream: "note", text: "The middle is left out" };

function extended(w: Write, earlier: OutputPiece[], lines: string[]): OutputPiece[] {
  const output = new Output(
    w.scrubber,
    earlier.filter(({ stream }) => stream !== "note"),
  );
  output.write("stdout", `${lines.join("\n")}\n`);
  output.end();
  return output.pieces().map((piece) => (piece.stream === "note" ? GAP : piece));
}

/** By the run's id. One statement for all, since the end of a backlog has thousands. */
export async function appendOutput(w: Write, additions: Map<number, string[]>): Promise<void> {
  if (additions.size === 0) return;
  const rows = await w.db.runOutput.findMany({ where: { runId: { in: [...additions.keys()] } } });
  const before = new Map(rows.map(({ runId, pieces }) => [runId, z.array(outputPiece).parse(pieces)]));
  const json = JSON.stringify(
    [...additions].map(([id, lines]) => ({ id, pieces: extended(w, before.get(id) ?? [], lines) })),
  );
  await execute(
    w,
    sql`INSERT OR REPLACE INTO RunOutput (runId, pieces)
    SELECT run.id, item.value -> 'pieces' FROM json_each(${json}) item
    CROSS JOIN CronRun run ON run.id = item.value ->> 'id'`,
  );
}
