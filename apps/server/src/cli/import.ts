import { rmSync } from "node:fs";
import {
  backUp,
  importBoard,
  type ImportReport,
  loadEnv,
  requireBoard,
  typedPath,
  withDataFolder,
} from "@jarvis/core";
import { Command } from "commander";
import { withProgress } from "./progress.ts";
import { count, report, table } from "./terminal.ts";

/** How many skipped rows are listed for a person. `--json` has them all. */
const MOST_LISTED = 50;

export function importCommand(): Command {
  return new Command("import")
    .description("bring over the data of a Jarvis Board, after a backup. Stop the server first")
    .argument("<file>", "its board.db, which is only read", typedPath)
    .action(async (file: string, _options: object, command: Command) => {
      // A wrong file should not found a company.
      requireBoard(file);
      await withDataFolder(loadEnv(), async (ctx) => {
        const request = { dataDir: ctx.env.DATA_DIR, kind: "before-import", now: ctx.clock.now() } as const;
        const backup = await withProgress("Backing up", () => backUp(request));
        const result = await withProgress("Importing", (update) =>
          importBoard(ctx, { file, onProgress: (at) => update(`${at.table} ${at.done} of ${at.total}`) }),
        ).catch((error: unknown) => {
          // An import that fails has changed nothing.
          rmSync(backup.file);
          throw error;
        });
        report(command, { ...result, backup: backup.file }, [
          ...describe(result),
          `The data from before the import is kept as ${backup.file}`,
        ]);
      });
    });
}

function describe({ tables, skipped, notes }: ImportReport): (string | false)[] {
  const counts = tables.map((row) => [
    row.table,
    ...[row.found, row.added, row.alreadyThere, row.skipped].map(String),
  ]);
  const added = tables.reduce((sum, row) => sum + row.added, 0);
  return [
    ...table([["TABLE", "FOUND", "ADDED", "ALREADY THERE", "SKIPPED"], ...counts]),
    "",
    ...skipped
      .slice(0, MOST_LISTED)
      .map((row) => `Skipped ${row.table}${row.id === null ? "" : ` ${row.id}`}: ${row.reason}`),
    skipped.length > MOST_LISTED &&
      `${skipped.length - MOST_LISTED} more were skipped. Run it again with --json to list them.`,
    ...notes,
    `Added ${count(added, "row")}.`,
  ];
}
