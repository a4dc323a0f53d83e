export interface Schema {
  type?: string;
  enum?: unknown[];
  const?: unknown;
  anyOf?: Schema[];
  properties?: Record<string, Schema>;
  items?: Schema;
}

/** The plainest value that fits the schemas which Jarvis Bridge sends. */
export function exampleOf(schema: Schema, name: string = "text"): unknown {
  if (schema.enum) return schema.enum[0];
  if ("const" in schema) return schema.const;
  if (schema.anyOf?.[0]) return exampleOf(schema.anyOf[0], name);
  if (schema.items) return [exampleOf(schema.items, name)];
  if (schema.properties) {
    return Object.fromEntries(
      Object.entries(schema.properties).map(([key, value]) => [key, exampleOf(value, key)]),
    );
  }
  if (schema.type === "boolean") return true;
  return schema.type === "string" ? `Example ${name}` : 60;
}
