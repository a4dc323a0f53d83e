import { createWriteStream, existsSync } from "node:fs";
import { pipeline } from "node:stream/promises";
import { exportData, loadEnv, typedPath, writeWhole } from "@jarvis/core";
import { Command } from "commander";
import { Failure } from "./failure.ts";
import { withProgress } from "./progress.ts";
import { count, escapeControls, report } from "./terminal.ts";

export function exportCommand(): Command {
  return new Command("export")
    .description("write all the data as JSON, without passwords and keys, even while the server runs")
    .argument("[file]", "a new file (default: the standard output)")
    .action(async (typed: string | undefined, _options: object, command: Command) => {
      const { text, rows } = exportData(loadEnv().DATA_DIR, Date.now());
      const total = (): string =>
        count(
          Object.values(rows).reduce((sum, n) => sum + n, 0),
          "row",
        );
      const writeTo = (out: NodeJS.WritableStream): Promise<void> =>
        withProgress("Exporting", (update) =>
          pipeline(
            inChunks(text, () => update(total())),
            out,
          ),
        );
      if (typed === undefined || typed === "-") return writeTo(process.stdout);

      const file = typedPath(typed);
      if (existsSync(file)) throw new Failure(`${file} already exists.`);
      await writeWhole(file, (draft) => writeTo(createWriteStream(draft)));
      report(command, { file, rows }, [`Exported ${total()} to ${file}`]);
    });
}

const CHUNK_LENGTH = 65_536;

/** A write for each row would take most of the time. */
function* inChunks(pieces: Iterable<string>, onChunk: () => void): Generator<string> {
  let chunk = "";
  for (const piece of pieces) {
    chunk += piece;
    if (chunk.length < CHUNK_LENGTH) continue;
    yield escapeControls(chunk);
    chunk = "";
    onChunk();
  }
  yield escapeControls(chunk);
}
