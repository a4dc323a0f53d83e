// Writes docs/rest-reference.md from the OpenAPI document. A test holds the two equal.
import { isDeepStrictEqual } from "node:util";
import type { OpenApi, Operation, Schema } from "../src/rest/openapi.ts";

export function referenceOf({ paths, components }: OpenApi): string {
  const calls = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      ...operation,
      call: `${method.toUpperCase()} ${path}`,
    })),
  );
  const groups = [...new Set(calls.flatMap(({ tags }) => tags))];
  const shapes = Object.entries(components.schemas).sort(([a], [b]) => a.localeCompare(b));
  const blocks = [
    "# REST reference",
    "Generated from the document at `/api/openapi.json`. [REST API](rest-api.md) has the rules that all calls share.",
    ...groups.flatMap((group) => [
      `## ${group}`,
      ...calls
        .filter(({ tags }) => tags.includes(group))
        .flatMap(({ call, ...operation }) => callBlocks(call, operation)),
    ]),
    "## Shapes",
    ...shapes.flatMap(([name, schema]) => {
      const base = shapes.find(([other, candidate]) => other !== name && isExtendedBy(candidate, schema));
      const own = fieldRows(schema).filter(
        ([field]) => !base || !fieldRows(base[1]).some(([known]) => known === field),
      );
      return [`### ${name}`, base ? `${link(base[0])}, and:` : "", table(["Field", "Type", "Notes"], own)];
    }),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}

function callBlocks(
  call: string,
  { summary, description, parameters, requestBody, responses }: Operation,
): string[] {
  const query = parameters.filter((parameter) => parameter.in === "query");
  const body = requestBody?.content["application/json"]?.schema;
  const replies = Object.entries(responses).filter(([status]) => status !== "default");
  return [
    `### \`${call}\``,
    `${summary}. ${description}`,
    table(
      ["Parameter", "Type", "Notes"],
      fieldRows({ properties: Object.fromEntries(query.map(({ name, schema }) => [name, schema])) }),
    ),
    body?.items ? table(["Field of each item", "Type", "Notes"], fieldRows(body.items as Schema, true)) : "",
    table(["Field", "Type", "Notes"], body ? fieldRows(body, true) : []),
    table(
      ["Status", "Meaning", "Body"],
      replies.map(([status, { description: meaning, content }]) => {
        const schema = content?.["application/json"]?.schema;
        return [status, meaning, schema ? typeOf(schema) : ""];
      }),
    ),
  ];
}

function isExtendedBy(base: Schema, schema: Schema): boolean {
  return Object.entries(base.properties ?? {}).every(([field, type]) =>
    isDeepStrictEqual(type, schema.properties?.[field]),
  );
}

function fieldRows({ properties = {}, required = [] }: Schema, isInput: boolean = false): string[][] {
  return Object.entries(properties as Record<string, Schema>).map(([name, schema]) => {
    const notes = [
      isInput && required.includes(name) && "Required",
      schema.description ?? schema.anyOf?.[0]?.description,
      schema.maxLength && `Up to ${schema.maxLength.toLocaleString("en")} characters`,
      schema.maxItems && `Up to ${schema.maxItems.toLocaleString("en")} items`,
      schema.default !== undefined &&
        schema.default !== "" &&
        `Default \`${JSON.stringify(schema.default)}\``,
    ];
    return [`\`${name}\``, typeOf(schema), notes.filter(Boolean).join(". ")];
  });
}

function typeOf(schema: Schema): string {
  if (schema.$ref) return link(schema.$ref.split("/").at(-1) ?? "");
  if (schema.anyOf) return schema.anyOf.map(typeOf).join(" or ");
  if (schema.enum) return schema.enum.map((value) => `\`${String(value)}\``).join(", ");
  if (schema.items) return `array of ${typeOf(schema.items as Schema).replace(/.* or .*/, "($&)")}`;
  if (schema.properties) return `\`${outline(schema)}\``;
  return [schema.type ?? "object"].flat().join(" or ");
}

function outline({ properties, items }: Schema): string {
  if (items && (items as Schema).properties) return `[${outline(items as Schema)}]`;
  if (!properties) return "";
  const fields = Object.entries(properties as Record<string, Schema>);
  return `{${fields.map(([name, schema]) => [name, outline(schema)].filter(Boolean).join(": ")).join(", ")}}`;
}

function link(name: string): string {
  return `[${name}](#${name.toLowerCase()})`;
}

function table(header: string[], rows: string[][]): string {
  const lines = [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  return rows.length > 0 ? lines.join("\n") : "";
}
