import { writeFileSync } from "node:fs";
import path from "node:path";
import { tempDir } from "@jarvis/test-kit";
import ts from "typescript";
import { expect, it, onTestFinished } from "vitest";
import { spellOut } from "./spell-out.ts";

/** Compiles the files, and returns the program with the first one's path. */
function compile(files) {
  const folder = tempDir(onTestFinished);
  const paths = Object.entries(files).map(([name, text]) => {
    writeFileSync(path.join(folder, name), text);
    return path.join(folder, name);
  });
  return [ts.createProgram(paths, { strict: true, lib: ["lib.es5.d.ts"], types: [] }), paths[0]];
}

it("writes the same type, however deep or recursive, with nothing imported", () => {
  const files = {
    "original.ts": `
      import type { Deep, Reply } from "./library";
      export type Api = {
        /** Its comment. */
        "odd-name"?: 'say "hi"' | -1 | boolean | null;
        deep: Deep<"end">;
        thread: Reply[];
        tuples: readonly [a: string, b?: number, ...rest: (string | null)[]];
        both: { a: unknown } & Record<string, readonly number[]>;
      };`,
    "library.ts": `
      export type Deep<T, N extends 0[] = []> = N["length"] extends 15 ? T : { inner: Deep<T, [...N, 0]> };
      export interface Reply { replies: Reply[]; author: { last: Reply | null } }`,
  };
  const spelled = spellOut(...compile(files));

  expect(spelled).not.toMatch(/import|Deep|Reply|any/);
  expect(spelled).toContain("/** Its comment. */");
  const [comparison] = compile({
    ...files,
    "spelled.ts": spelled,
    "compare.ts": `
      import type { Api as Original } from "./original";
      import type { Api as Spelled } from "./spelled";
      export const there = (api: Original): Spelled => api;
      export const back = (api: Spelled): Original => api;
      export const end = (api: Spelled): "end" => api.deep${".inner".repeat(15)};`,
  });
  expect(ts.getPreEmitDiagnostics(comparison).map(({ messageText }) => messageText)).toEqual([]);
});

it.each([
  ["any", "Api.list[].at is any"],
  ["() => void", "Api.list[].at is a function"],
  ["Date", /Api\.list\[\]\.at\.\w+ is a function/],
])("refuses %s, and says where it is", (type, message) => {
  const program = compile({ "api.ts": `export type Api = { list: { at: ${type} }[] };` });
  expect(() => spellOut(...program)).toThrow(message);
});
