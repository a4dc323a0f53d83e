import { backUp, formatBytes, listBackups, loadEnv, typedPath } from "@jarvis/core";
import { Command } from "commander";
import { EXIT } from "./failure.ts";
import { withProgress } from "./progress.ts";
import { report, table } from "./terminal.ts";

export function backupCommand(): Command {
  return new Command("backup")
    .description("make a verified copy of the database, even while the server runs")
    .argument("[to]", "a new file, or a folder (default: backups/ in the data folder)", typedPath)
    .option("-l, --list", "make none, and list those in the data folder")
    .action(async (to: string | undefined, { list }: { list?: true }, command: Command) => {
      const dataDir = loadEnv().DATA_DIR;
      if (list) return printList(command, dataDir);
      const backup = await withProgress("Backing up", () =>
        backUp({ dataDir, kind: "manual", now: Date.now(), to }),
      );
      report(command, backup, [
        `Backed up and verified: ${backup.file} (${formatBytes(backup.bytes)})`,
        ...backup.leftOut.map((file) => `Left out, since it cannot be read: ${file}`),
      ]);
      // A script must not take it for a whole one.
      if (backup.leftOut.length > 0) process.exitCode = EXIT.failed;
    });
}

function printList(command: Command, dataDir: string): void {
  const backups = listBackups(dataDir);
  const rows = backups.map(({ createdAt, kind, bytes, file }) => [createdAt, kind, formatBytes(bytes), file]);
  report(
    command,
    { backups },
    rows.length > 0 ? table([["MADE", "KIND", "SIZE", "FILE"], ...rows]) : [`No backups in ${dataDir}.`],
  );
}
