// An MCP tool is data, as a REST route is. It calls procedures as the caller, and does nothing else.
import type { z } from "zod";
import type { Api } from "../rest/route.ts";

export interface Call {
  api: Api;
  /** The address that people type, or null if the server is not running. */
  url: string | null;
  /** The procedures again, with streams that end after so many seconds, or when the client leaves. */
  within(seconds: number): Api;
}

export interface McpTool<Input extends z.ZodObject = z.ZodObject> {
  name: string;
  title: string;
  description: string;
  /** A `reader` tool changes nothing, and an `agent` tool only adds. The procedures check again. */
  access: "reader" | "agent";
  input: Input;
  /** The result is sent as JSON, without its empty fields. */
  run(call: Call, args: z.output<Input>): Promise<object>;
}

export function tool<Input extends z.ZodObject>(definition: McpTool<Input>): McpTool {
  return definition;
}

export function linkTo({ url }: Call, path: string, id: string): string | null {
  return url && `${url}${path}/${encodeURIComponent(id)}`;
}
