import { z } from "zod";
import type { JsonSchema } from "./types.ts";

/** What is left of a reply, whole or still arriving, without the model's thinking. */
export function visibleText(raw: string): string {
  const text = raw.trim();
  // In a reply that is JSON from its first character, a think tag is part of a string.
  if (text.startsWith("{") && text.endsWith("}") && parseJson(text) !== undefined) return text;
  return (
    text
      .replace(/<(think|thinking)>[\s\S]*?(<\/\1>|$)/gi, "")
      // Some chat templates put the opening tag in the prompt, so that only the closing one arrives.
      .replace(/^[\s\S]*<\/think>/i, "")
      .trim()
  );
}

/** With `input`, a field that has a default may be left out. */
export function jsonSchemaOf(schema: z.ZodType, io: "input" | "output" = "output"): JsonSchema {
  const json = z.toJSONSchema(schema, { io });
  // Some servers refuse a schema that names its dialect.
  delete json.$schema;
  return { ...json, type: "object" };
}

export type Parsed<T> = { ok: true; value: T } | { ok: false; problem: string };

/** Finds the object in a reply, whether it is bare, fenced or amid prose, and validates it. */
export function parseStructured<T>(raw: string, schema: z.ZodType<T>): Parsed<T> {
  const text = visibleText(raw);
  const fenced = /^```(?:json)?\s*\n([\s\S]*?)^```/im.exec(text)?.[1];
  const json = parseJson(fenced ?? text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1));
  if (json === undefined) return { ok: false, problem: "It was not a JSON object." };
  const result = schema.safeParse(json);
  return result.success
    ? { ok: true, value: result.data }
    : { ok: false, problem: z.prettifyError(result.error).slice(0, 400) };
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
