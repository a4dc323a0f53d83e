// The routes as an OpenAPI 3.1 document, whose schemas are JSON Schema as zod writes it.
import { LIMITS, Refusal, type RefusalCode } from "@jarvis/core";
import { z } from "zod";
import type { Access } from "../trpc.ts";
import { partsOf, type Route } from "./route.ts";

export type Schema = z.core.JSONSchema.JSONSchema;
type Content = Record<string, { schema: Schema }>;

export interface Operation {
  tags: string[];
  operationId: string;
  summary: string;
  description: string;
  security: Record<string, never[]>[];
  parameters: { name: string; in: string; required: boolean; schema: Schema }[];
  requestBody?: { required: boolean; content: Content };
  responses: Record<string, { description: string; content?: Content }>;
}

export interface OpenApi {
  openapi: string;
  info: { title: string; version: string };
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: Record<string, Schema>; securitySchemes: Record<string, object> };
}

const WHO: Record<Access, string> = {
  public: "anyone",
  guest: "guests",
  reader: "any key and the owner",
  agent: "agent keys and the owner",
  run: "the token of the task's own run",
  owner: "the owner",
};

const ID: Schema = { type: "string", maxLength: LIMITS.id };

const error = z
  .object({
    error: z.string().describe("What is wrong. For bad input it begins with the field"),
    duplicate: z.literal(true).optional().describe("With the 409 for a repeated title"),
    existing_id: z.string().optional().describe("The post that has that title"),
    paused: z.literal(true).optional().describe("With the 503 for paused posting"),
  })
  .meta({ id: "Error" });

export function openApiDocument(groups: Record<string, Route[]>): OpenApi {
  const schemas: Record<string, Schema> = {};
  /** A schema with an id becomes a component, and is referred to. */
  const describe: Describe = (schema, io) => {
    const wrapped = z.toJSONSchema(z.object({ schema }), { io, override: dropSafeIntegerBounds });
    const { $defs, properties } = JSON.parse(
      JSON.stringify(wrapped).replaceAll('"#/$defs/', '"#/components/schemas/'),
    ) as Schema;
    Object.assign(schemas, $defs);
    return properties?.schema as Schema;
  };

  const paths: OpenApi["paths"] = {};
  for (const [tag, routes] of Object.entries(groups)) {
    for (const route of routes) {
      const { method, path } = partsOf(route);
      (paths[path.replace(":id", "{id}")] ??= {})[method.toLowerCase()] = operationOf(route, tag, describe);
    }
  }
  const securitySchemes = {
    key: { type: "apiKey", in: "header", name: "x-agent-key" },
    guest: { type: "apiKey", in: "query", name: "guest" },
  };
  return {
    openapi: "3.1.0",
    info: { title: "Jarvis Bridge", version: "1" },
    paths,
    components: { schemas, securitySchemes },
  };
}

type Describe = (schema: z.ZodType, io: "input" | "output") => Schema;

function dropSafeIntegerBounds({ jsonSchema }: { jsonSchema: Schema }): void {
  if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
  if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
}

function operationOf(route: Route, tag: string, describe: Describe): Operation {
  const { method, path } = partsOf(route);
  const json = (schema: z.ZodType, io: "input" | "output"): Content => ({
    "application/json": { schema: describe(schema, io) },
  });
  const optional = (name: string, place: string, schema: Schema): Operation["parameters"][number] => ({
    name,
    in: place,
    required: false,
    schema,
  });
  const query = Object.entries((route.query && describe(route.query, "input").properties) ?? {});

  const responses: Operation["responses"] = {
    default: { description: "An error", content: json(error, "output") },
  };
  for (const [status, [description, body]] of Object.entries(route.replies)) {
    const content =
      "stream" in route
        ? { "text/event-stream": { schema: { type: "string" } as const } }
        : body && json(body, "output");
    responses[status] = { description, content };
  }
  for (const [code, status] of Object.entries(route.refusals ?? {})) {
    const description = [responses[status]?.description, new Refusal(code as RefusalCode).message]
      .filter(Boolean)
      .join(" ");
    responses[status] = { description, content: json(error, "output") };
  }

  return {
    tags: [tag],
    operationId: route.call.toLowerCase().replace(/\W+(\w)/g, (_, letter: string) => letter.toUpperCase()),
    summary: route.summary,
    description: [`For ${route.access.map((access) => WHO[access]).join(", and for ")}.`, route.notes]
      .join(" ")
      .trim(),
    security: route.access.includes("public")
      ? []
      : [...new Set(route.access.map((access) => (access === "guest" ? "guest" : "key")))].map((scheme) => ({
          [scheme]: [],
        })),
    parameters: [
      ...(path.includes(":id") ? [{ ...optional("id", "path", ID), required: true }] : []),
      ...query.map(([name, schema]) => optional(name, "query", schema as Schema)),
      ...(method === "GET" ? [] : [optional("Idempotency-Key", "header", ID)]),
      ...("stream" in route ? [optional("Last-Event-ID", "header", { type: "string" })] : []),
    ],
    requestBody: route.body && {
      required: !route.body.safeParse({}).success,
      content: json(route.body, "input"),
    },
    responses,
  };
}
