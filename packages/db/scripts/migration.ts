import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { MIGRATIONS_DIR, readMigrations } from "../src/migrate.ts";
import { SCHEMA_FILE, schemaDiff } from "./schema-diff.ts";

const [command, name = ""] = process.argv.slice(2);
const migrations = readMigrations();
const sql = await schemaDiff(migrations, readFileSync(SCHEMA_FILE, "utf8"));

if (sql === null) {
  console.log("The migrations match the schema.");
} else if (command === "write" && /^\w+$/.test(name)) {
  const folder = path.join(MIGRATIONS_DIR, `${String(migrations.length + 1).padStart(4, "0")}_${name}`);
  mkdirSync(folder);
  writeFileSync(path.join(folder, "migration.sql"), sql);
  console.log(`Wrote ${folder}`);
} else {
  console.error(
    `${sql}\nNo migration makes this change. Write one: npm run db:migration -- <name_in_snake_case>`,
  );
  process.exitCode = 1;
}
