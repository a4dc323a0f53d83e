import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { format } from "prettier";
import ts from "typescript";
import { spellOut } from "./spell-out.ts";

const pathTo = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

/** The client's declaration files, by name. They import only each other. */
export async function declarations(): Promise<Record<string, string>> {
  const api = pathTo("../src/api.ts");
  const base = pathTo("../../../tooling/typescript");
  const { compilerOptions } = JSON.parse(readFileSync(`${base}/base.json`, "utf8")) as {
    compilerOptions: unknown;
  };
  const { options } = ts.convertCompilerOptionsFromJson(compilerOptions, base);
  return {
    "api.d.ts": await format(spellOut(ts.createProgram([api], options), api), { parser: "typescript" }),
    "types.d.ts": declarationOf("../src/types.ts"),
    "index.d.ts": declarationOf("../src/index.ts"),
  };
}

function declarationOf(file: string): string {
  return ts.transpileDeclaration(readFileSync(pathTo(file), "utf8"), {}).outputText;
}
