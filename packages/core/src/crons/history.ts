// A job's runs, and a run's output.
import { sql } from "@jarvis/db";
import { z } from "zod";
import type { Reader } from "../context.ts";
import { LIMITS, textInput } from "../limits.ts";
import { pageInput, pageOf, toPage } from "../page.ts";
import { type OutputPiece, outputPiece } from "../process/output.ts";
import { selectNumbers } from "../sql.ts";
import { cronRef, loadCron, loadRun, type runRef } from "./load.ts";
import { FAILURES, runView, toRunView } from "./runs.ts";

export const listRunsInput = pageInput.extend({
  ...cronRef.shape,
  failedOnly: z.boolean().default(false),
  /** Found in a run's message or its output. A to Z match in either case. */
  query: textInput(LIMITS.query).default(""),
});
export const runPage = pageOf(runView);

/** Newest first. The cursor is the id of the last run shown. */
export async function listRuns(
  r: Reader,
  { id, failedOnly, query, cursor, limit }: z.output<typeof listRunsInput>,
): Promise<z.output<typeof runPage>> {
  await loadCron(r, id);
  const rows = await r.db.cronRun.findMany({
    where: {
      cronId: id,
      status: failedOnly ? { in: FAILURES } : undefined,
      id: query ? { in: await mentioning(r, id, query) } : undefined,
    },
    orderBy: [{ at: "desc" }, { id: "desc" }],
    ...(cursor && { cursor: { id: cursor }, skip: 1 }),
    take: limit + 1,
  });
  return toPage(rows.map(toRunView), limit, (run) => run.id);
}

function mentioning(r: Reader, cronId: string, query: string): Promise<number[]> {
  return selectNumbers(
    r,
    sql`SELECT run.id AS n FROM CronRun run WHERE run.cronId = ${cronId} AND (
        instr(lower(run.message), lower(${query})) OR EXISTS (
          SELECT 1 FROM RunOutput output, json_each(output.pieces) piece
          WHERE output.runId = run.id AND instr(lower(piece.value ->> 'text'), lower(${query}))))
      ORDER BY run.at DESC LIMIT ${LIMITS.batch}`,
  );
}

/** `output` is null if none was recorded, or if it has been pruned. */
export const runWithOutput = runView.extend({ output: z.array(outputPiece).nullable() });

export async function getRun(
  r: Reader,
  { runId }: z.output<typeof runRef>,
): Promise<z.output<typeof runWithOutput>> {
  return { ...toRunView(await loadRun(r, runId)), output: await readOutput(r, runId) };
}

export async function readOutput(r: Reader, runId: number): Promise<OutputPiece[] | null> {
  const row = await r.db.runOutput.findUnique({ where: { runId } });
  return row && z.array(outputPiece).parse(row.pieces);
}
