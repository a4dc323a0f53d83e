// For tests only: inputs made from a JSON Schema. Some fit it, some lie on its limits, and some break it in one place.
import fc from "fast-check";
import type { Schema } from "../rest/openapi.ts";

/** Values that mean something to the product, such as ids that exist, by the name of their field. */
export type Known = Record<string, unknown[] | undefined>;

/** JSON that no value stringifies to. */
const RAW = [
  "1e999",
  "-0",
  "123456789012345678901234567890",
  ...[60, 100_000].map(nested),
  '{"__proto__":{"a":1}}',
];

const ODD_TEXT = [
  ...[
    "",
    " ",
    "\0",
    "a\0b",
    "\ud800",
    "b\udfff",
    "\r\n",
    "\u202e",
    "한글 🙂",
    "İ",
    "%",
    "_",
    "\\",
    "'",
    '"',
    "*",
    "(",
    "[",
  ],
  ...[
    "__proto__",
    "constructor",
    "..",
    "a/b",
    "/",
    "a.md/b.md",
    "<script>",
    "$&",
    "NEAR(",
    "null",
    "-1",
    "1e3",
    "9".repeat(30),
  ],
  ...[
    "2027-02-30",
    "2027-13-01",
    "0000-01-01",
    "9999-12-31",
    "2027-03-02T25:61:00Z",
    "* * 31 2 *",
    "Mars/Olympus",
  ],
];
const ODD_NUMBERS = [0, -1, 0.5, 1e-320, 2 ** 31, 2 ** 53 - 1, -(2 ** 53 - 1), 2 ** 53, 1e21, 1e308];
const ODD = [
  ...[...ODD_TEXT, ...ODD_NUMBERS, "x".repeat(300), "x".repeat(100_001)],
  ...[null, undefined, true, [], [[]], [null], {}, ...RAW.map((_, i) => `raw:${i}`)],
];

function nested(depth: number): string {
  return "[".repeat(depth) + "]".repeat(depth);
}

export function toJson(value: unknown): string {
  const json = JSON.stringify(value) as string | undefined;
  return json?.replace(/"raw:(\d)"/g, (_, i: string) => RAW[Number(i)] ?? "") ?? "";
}

/** `count` of each sort: everyday ones, ones on the edges, and those with one part replaced. */
export function inputsFor(schema: Schema, known: Known, seed: number, count: number): unknown[] {
  const [plain, edgy] = [fitting(schema, "", known, false), fitting(schema, "", known, true)];
  const broken = fc
    .tuple(plain, fc.nat(), fc.constantFrom<unknown>(...ODD))
    .map(([value, place, odd]) => replaced(value, place, odd));
  return [plain, edgy, broken].flatMap((sort) => fc.sample(fc.noBias(sort), { seed, numRuns: count }));
}

function replaced(value: unknown, place: number, odd: unknown): unknown {
  const keys = typeof value === "object" && value !== null ? Object.keys(value) : [];
  const key = keys[place % keys.length];
  if (key === undefined || place % 13 === 0) return odd;
  const copy = structuredClone(value) as Record<string, unknown>;
  return Object.assign(copy, { [key]: replaced(copy[key], Math.floor(place / 13), odd) });
}

function fitting(schema: Schema, name: string, known: Known, onEdge: boolean): fc.Arbitrary<unknown> {
  const inner = (part: unknown, field: string = name): fc.Arbitrary<unknown> =>
    fitting(part as Schema, field, known, onEdge);
  const branches = schema.anyOf ?? schema.oneOf;
  if (branches) return fc.oneof(...branches.map((branch) => inner(branch)));
  if (schema.enum) return fc.constantFrom(...schema.enum);
  if ("const" in schema) return fc.constant(schema.const);

  switch ([schema.type].flat()[0]) {
    case "object": {
      const fields = Object.entries(schema.properties ?? {}).map(([field, part]) => {
        const value = inner(part, field);
        return [
          field,
          schema.required?.includes(field) ? value : fc.option(value, { nil: undefined, freq: 2 }),
        ];
      });
      return fc.record(Object.fromEntries(fields) as Record<string, fc.Arbitrary<unknown>>);
    }
    case "array": {
      const { minItems = 0, maxItems = 0 } = schema;
      const lengths = onEdge ? [minItems, Math.min(maxItems, 12)] : [Math.max(minItems, 1)];
      return fc.oneof(...lengths.map((n) => fc.array(inner(schema.items), { minLength: n, maxLength: n })));
    }
    case "string":
      return leaf(onEdge, known[name], "string", fc.lorem({ maxCount: 6 }), edgeText(schema));
    case "integer":
    case "number":
      return leaf(
        onEdge,
        known[name],
        "number",
        fc.constant(Math.max(schema.minimum ?? 1, 1)),
        edgeNumbers(schema),
      );
    case "boolean":
      return fc.boolean();
    case "null":
      return fc.constant(null);
    default:
      return fc.jsonValue({ maxDepth: 3 });
  }
}

/** On the edge, most of what is known stays, or the other fields would never be read. */
function leaf(
  onEdge: boolean,
  known: unknown[] = [],
  type: "string" | "number",
  everyday: fc.Arbitrary<unknown>,
  edges: unknown[],
): fc.Arbitrary<unknown> {
  const real = known.filter((value) => typeof value === type);
  const usual = real.length > 0 ? fc.constantFrom(...real) : everyday;
  if (!onEdge) return usual;
  return fc.oneof({ arbitrary: usual, weight: real.length > 0 ? 3 : 1 }, fc.constantFrom(...edges));
}

function edgeText({ minLength = 0, maxLength = 200 }: Schema): string[] {
  const full = ["x", "가 ", "🙂"].map((piece) => piece.repeat(Math.floor(maxLength / piece.length)));
  return ["x".repeat(minLength), ...full, ...full, "x".repeat(maxLength + 1), ...ODD_TEXT];
}

function edgeNumbers({ minimum = -Infinity, maximum = Infinity }: Schema): number[] {
  const within = ODD_NUMBERS.filter((number) => number >= minimum && number <= maximum);
  return [minimum, maximum, minimum, maximum, maximum + 1, ...within].filter(Number.isFinite);
}
