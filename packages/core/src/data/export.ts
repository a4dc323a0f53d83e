import { dumpTables, type Row } from "@jarvis/db";
import { storedHash } from "../access/password.ts";
import { iso } from "../clock.ts";
import { pingKey } from "../crons/watch/key.ts";
import { memoryFolder } from "../memory/folder.ts";
import { sealedPushKeys } from "../notices/push/keys.ts";
import { databaseFile } from "./folder.ts";
import { requireData } from "./format.ts";
import { readMemoryFiles } from "./memory-archive.ts";

// What would let a reader in. Everything else is exported, so a table that gains a secret must be named here.
// A receipt holds whatever a write returned.
const SECRET_TABLES = ["Login", "Receipt"];
const SECRET_COLUMNS: Record<string, string[]> = {
  AccessKey: ["hash"],
  Channel: ["sealedTarget", "pairingHash", "loginId"],
  Cron: ["sealedSecrets", "pingToken"],
  Project: ["sealedSecrets"],
  Provider: ["sealedKey"],
  Skill: ["sealedAddress", "sealedSecrets"],
};
const SECRET_SETTINGS: unknown[] = [storedHash.key, pingKey.key, sealedPushKeys.key];

export interface DataExport {
  /** Pieces of one JSON document, with a row to a line. They are read from the database as they are asked for. */
  text: Generator<string>;
  /** How many rows of each table `text` has given so far. */
  rows: Record<string, number>;
}

/** It only reads the data folder, so any process may do it at any time. */
export function exportData(dataDir: string, now: number): DataExport {
  const file = databaseFile(dataDir);
  const format = requireData(file).applied.at(-1);
  const rows: DataExport["rows"] = {};

  function* text(): Generator<string> {
    yield `{"application":"jarvis-bridge","format":${JSON.stringify(format)},"exportedAt":"${iso(now)}","tables":{`;
    for (const table of dumpTables(file)) {
      if (SECRET_TABLES.includes(table.name)) continue;
      yield `${Object.keys(rows).length > 0 ? "," : ""}\n${JSON.stringify(table.name)}:[`;
      let count = (rows[table.name] = 0);
      for (const row of table.rows) {
        if (table.name === "Setting" && SECRET_SETTINGS.includes(row.key)) continue;
        yield `${count > 0 ? "," : ""}\n${JSON.stringify(without(row, SECRET_COLUMNS[table.name]))}`;
        rows[table.name] = ++count;
      }
      yield "]";
    }
    const files = readMemoryFiles(memoryFolder(dataDir)).map(({ name, data }) => [name, data.toString()]);
    yield `\n},\n"memory":${JSON.stringify(Object.fromEntries(files))}}\n`;
  }
  return { text: text(), rows };
}

function without(row: Row, columns: string[] | undefined): Row {
  return columns ? Object.fromEntries(Object.entries(row).filter(([name]) => !columns.includes(name))) : row;
}
