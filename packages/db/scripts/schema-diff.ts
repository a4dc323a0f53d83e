import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { PrismaBetterSqlite3 } from "@prisma/adapter-better-sqlite3";
import { bindMigrationAwareSqlAdapterFactory, type SqlDriverAdapter } from "@prisma/driver-adapter-utils";
import type * as Wasm from "@prisma/schema-engine-wasm";
import type { Migration } from "../src/migrate.ts";

export const SCHEMA_FILE = new URL("../../../prisma/schema.prisma", import.meta.url);

/** Prisma cannot describe an FTS5 table, and would drop it and its shadow tables. */
const SEARCH_TABLES = ["PostText", "CommentText", "TaskText", "WikiText"].flatMap((table) =>
  ["", "_config", "_content", "_data", "_docsize", "_idx"].map((suffix) => table + suffix),
);

/**
 * The SQL that takes the database made by `migrations` to `schema`, or null where they agree.
 * It uses Prisma's WebAssembly engine, because `prisma migrate` needs a download.
 */
export async function schemaDiff(migrations: Migration[], schema: string): Promise<string | null> {
  const { SchemaEngine } = await loadEngine();
  const engine = await SchemaEngine.new(
    { datamodels: [["schema.prisma", schema]] },
    () => undefined,
    bindMigrationAwareSqlAdapterFactory(new ScriptRunningFactory({ url: ":memory:" })),
  );
  const { exitCode, stdout } = await engine.diff({
    from: {
      tag: "migrations",
      baseDir: "migrations",
      lockfile: { path: "migration_lock.toml", content: 'provider = "sqlite"' },
      shadowDbInitScript: "",
      migrationDirectories: migrations.map(({ name, sql }) => ({
        path: name,
        migrationFile: { path: "migration.sql", content: { tag: "ok", value: sql } },
      })),
    },
    to: { tag: "schemaDatamodel", files: [{ path: "schema.prisma", content: schema }] },
    script: true,
    exitCode: true,
    filters: { externalTables: SEARCH_TABLES, externalEnums: [] },
  });
  return exitCode === 0 ? null : (stdout ?? "");
}

/** The engine sends whole files through `executeRaw`, which takes only one statement. */
class ScriptRunningFactory extends PrismaBetterSqlite3 {
  override async connectToShadowDb(): Promise<SqlDriverAdapter> {
    const shadow = await super.connectToShadowDb();
    shadow.executeRaw = async ({ sql }): Promise<number> => {
      await shadow.executeScript(sql);
      return 0;
    };
    return shadow;
  }
}

interface WasmHost {
  instantiate(
    bytes: Uint8Array,
    imports: object,
  ): Promise<{ instance: { exports: { __wbindgen_start(): void } } }>;
}

/** The package's entry imports a .wasm file as a module, which Node 20 can do only behind a flag. */
async function loadEngine(): Promise<typeof Wasm> {
  const glueUrl = pathToFileURL(
    createRequire(import.meta.url).resolve("@prisma/schema-engine-wasm/schema_engine_bg"),
  );
  const glue = (await import(glueUrl.href)) as typeof Wasm & { __wbg_set_wasm(exports: object): void };
  // Node's types leave this global out.
  const { WebAssembly } = globalThis as unknown as { WebAssembly: WasmHost };
  const { instance } = await WebAssembly.instantiate(
    readFileSync(new URL("schema_engine_bg.wasm", glueUrl)),
    {
      "./schema_engine_bg.js": glue,
    },
  );
  glue.__wbg_set_wasm(instance.exports);
  instance.exports.__wbindgen_start();
  return glue;
}
