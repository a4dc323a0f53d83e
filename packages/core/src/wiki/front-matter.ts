import { parseDocument } from "yaml";
import { clipLine } from "../text/clip.ts";
import { withPlainEnds } from "../text/line-ends.ts";

/** Between lines of dashes, bare or in a yaml fence as the Jarvis host's models write it. */
const DASHED = /^\s*(```ya?ml[ \t]*\n\s*)?---+[ \t]*\n((?:.*\n)*?)(?:---+|\.\.\.)[ \t]*(?:\n|$)/i;
const FENCED = /^\s*```ya?ml[ \t]*\n((?:.*\n)*?)```[ \t]*(?:\n|$)/i;
/** A fence without dashes is front matter only if it has one of these. Any other is an example. */
const KNOWN_FIELD = /^(?:title|tags|aliases|private)\s*:/im;
const MAX_LENGTH = 20_000;

export interface FrontMatter {
  /** Every value is text, as it was typed, or a list or map of such. */
  fields: Record<string, unknown>;
  /** Why it could not be read. */
  fault: string | null;
  /** As it was typed. Where it was never closed, the whole page. */
  source: string;
  body: string;
}

export function splitFrontMatter(file: string): FrontMatter {
  const text = withPlainEnds(file);
  const [dashed, fenced] = [DASHED.exec(text), FENCED.exec(text)];
  if (dashed) {
    const rest = text.slice(dashed[0].length);
    return read(dashed[2] ?? "", dashed[1] ? withoutClosingFence(rest) : rest, text);
  }
  if (fenced && KNOWN_FIELD.test(fenced[1] ?? ""))
    return read(fenced[1] ?? "", text.slice(fenced[0].length), text);
  const isOpen = /^\s*(?:```ya?ml\s*)?---+[ \t]*\n\s*[\w"' -]{1,80}:/i.test(text);
  return {
    fields: {},
    fault: isOpen ? "It has no closing ---." : null,
    source: isOpen ? text : "",
    body: text,
  };
}

/** The fence closes after the front matter, or else at the end of the page. */
function withoutClosingFence(rest: string): string {
  const after = /^\s*```[ \t]*(?:\n|$)/.exec(rest);
  return after ? rest.slice(after[0].length) : rest.trimEnd().replace(/\n```$/, "\n");
}

function read(source: string, body: string, whole: string): FrontMatter {
  try {
    if (source.length > MAX_LENGTH) throw new Error("It is longer than 20,000 characters.");
    // The failsafe schema leaves 1.10, 007 and "no" as they were typed.
    const document = parseDocument(source, { schema: "failsafe", logLevel: "silent" });
    if (document.errors[0]) throw document.errors[0];
    const fields: unknown = document.toJS({ maxAliasCount: 20 }) ?? {};
    // A page can also open with a rule, a paragraph and another rule.
    if (typeof fields !== "object" || Array.isArray(fields))
      return { fields: {}, fault: null, source, body: whole };
    // An alias can make it circular, which this turns into a fault.
    return { fields: JSON.parse(JSON.stringify(fields)) as FrontMatter["fields"], fault: null, source, body };
  } catch (error) {
    const fault = clipLine((error as Error).message.split("\n", 1).join().replace(/:$/, "."), 200);
    return { fields: {}, fault, source, body };
  }
}

/** A field's values, under any of its names in any letter case. */
export function valuesOf({ fields }: Pick<FrontMatter, "fields">, ...names: string[]): string[] {
  return Object.entries(fields)
    .flatMap(([name, value]) => (names.includes(name.toLowerCase()) ? [value].flat(3) : []))
    .flatMap((value) => (typeof value === "string" && value.trim()) || []);
}
