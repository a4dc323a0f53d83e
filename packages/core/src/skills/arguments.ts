// A tool's arguments, by the schema that its server gave.
import { runInNewContext } from "node:vm";
import type { Prisma } from "@jarvis/db";
import type { JsonSchema } from "@jarvis/llm";
import { CfWorkerJsonSchemaValidator } from "@modelcontextprotocol/client/validators/cf-worker";
import { z } from "zod";
import { clipLine } from "../text/clip.ts";

const CHECK_MS = 1000;
const MESSAGE = 600;

/** Throws if it takes longer. A pattern or a reference in a stranger's schema could hold the only thread for ever. */
export function inTime<T>(timeout: number, work: () => T): T {
  return runInNewContext("work()", { work }, { timeout }) as T;
}

/** Throws on a schema that cannot be followed. This validator interprets it, where Ajv would compile it to code. */
export function faultIn(schema: object, value: unknown): string | undefined {
  return new CfWorkerJsonSchemaValidator().getValidator(structuredClone(schema))(value).errorMessage;
}

export function inputFor(schema: Prisma.JsonObject): z.ZodType<Record<string, unknown>> {
  return z.record(z.string(), z.unknown()).transform((given, issues) => {
    try {
      return inTime(CHECK_MS, () => {
        const args = withoutStrayNulls(schema, given);
        const fault = faultIn(schema, args);
        if (fault) issues.addIssue(clipLine(fault, MESSAGE));
        return args;
      });
    } catch (error) {
      issues.addIssue(clipLine(`They could not be checked: ${(error as Error).message}`, MESSAGE));
      return given;
    }
  });
}

/** Models write null for an argument that they leave out, but to a tool that takes it, it may mean "clear this". */
function withoutStrayNulls(schema: Prisma.JsonObject, given: Record<string, unknown>): typeof given {
  const { properties = {}, $defs = {}, definitions = {} } = schema;
  const takesNull = (name: string): boolean =>
    !faultIn({ properties, $defs, definitions, additionalProperties: false }, { [name]: null });
  return Object.fromEntries(
    Object.entries(given).filter(([name, value]) => value !== null || takesNull(name)),
  );
}

/**
 * The schema as all three providers take it: an object with properties and no alternatives at its top, and no array
 * without items. What this leaves out is still checked by `inputFor`.
 */
export function parametersOf(schema: object): JsonSchema {
  const top = Object.entries(schema).filter(
    ([key]) => !/^(?:\$schema|oneOf|anyOf|allOf|not|enum)$/.test(key),
  );
  return JSON.parse(JSON.stringify({ properties: {}, ...Object.fromEntries(top) }), (_, value: unknown) =>
    (value as { type?: unknown } | null)?.type === "array" ? { items: {}, ...(value as object) } : value,
  ) as JsonSchema;
}
