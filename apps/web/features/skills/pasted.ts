// Reads the configuration that a server's README gives for editors.
import type { Pair } from "@/components/pairs";

export interface Draft {
  name: string;
  kind: "stdio" | "http";
  /** The command line, or the URL. */
  address: string;
  secrets: Pair[];
}

export type Pasted = { drafts: Draft[] } | { fault: "syntax" | "none" | "sse"; line?: number };

type Json = Partial<Record<string, unknown>>;

/** Where editors keep their servers. */
const HOLDERS = /^(?:mcp[_-]?servers|servers|context_servers|mcp)$/i;

export async function readPasted(text: string): Promise<Pasted> {
  const { default: json5 } = await import("json5");
  const fenced = /```[a-z5]*\s([\s\S]*?)```/i.exec(text)?.[1] ?? text;
  // A README often shows only the entry, to be put beside others.
  const whole = /^\s*["']/.test(fenced) ? `{${fenced}\n}` : fenced;
  let found: [string, Json][];
  try {
    found = serversIn("", json5.parse(whole));
  } catch (error) {
    return { fault: "syntax", line: (error as { lineNumber?: number }).lineNumber };
  }
  const usable = found.filter(([, { type, transport }]) => !/^sse$/i.test(String(type ?? transport)));
  if (usable.length === 0) return { fault: found.length > 0 ? "sse" : "none" };
  return { drafts: usable.map(([name, server]) => draftOf(name, server)) };
}

function isObject(value: unknown): value is Json {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function serversIn(name: string, value: unknown): [string, Json][] {
  if (!isObject(value)) return [];
  if (urlOf(value) || typeof value.command === "string" || Array.isArray(value.command))
    return [[name, value]];
  const entries = Object.entries(value);
  // A whole settings file has other things with a command or a URL.
  const holders = entries.filter(([key]) => HOLDERS.test(key));
  return (holders.length > 0 ? holders : entries).flatMap(([key, inner]) => serversIn(key, inner));
}

function urlOf({ url, serverUrl, httpUrl }: Json): string | undefined {
  return [url, serverUrl, httpUrl].find((value) => typeof value === "string");
}

function draftOf(name: string, server: Json): Draft {
  const url = urlOf(server);
  if (url) return { name, kind: "http", address: url, secrets: pairsOf(server.headers) };
  const { command, args, cwd, env, environment } = server;
  const words = [typeof command === "string" ? command.trim() : command, args ?? []].flat().map(textOf);
  // With no arguments beside it, "npx -y notes" is meant as a whole line.
  const isLine = typeof command === "string" && args === undefined && !command.startsWith("/");
  const line = isLine ? command : words.map(quote).join(" ");
  const address = typeof cwd === "string" ? `cd ${quote(cwd)} && ${line}` : line;
  return { name, kind: "stdio", address, secrets: pairsOf(env ?? environment) };
}

function pairsOf(value: unknown): Pair[] {
  return Object.entries(isObject(value) ? value : {}).map(([name, inner]) => ({
    name,
    value: textOf(inner),
  }));
}

function textOf(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}

/** So that the shell hands it on as it is, except for a ~/ at its start. */
function quote(word: string): string {
  if (/^[\w./:@+,=-]+$/.test(word)) return word;
  return word.startsWith("~/") ? `~/${quote(word.slice(2))}` : `'${word.replaceAll("'", String.raw`'\''`)}'`;
}

const PLACEHOLDERS = [
  /\$\{(?:input:[^}]*|env:[^}]*|workspaceFolder)\}/,
  // As a whole value. In a command line the shell fills it in.
  /(?<=^(?:Bearer )?)\$\{\w+\}$/,
  // Standing by itself, since a real password may hold such a run.
  /(?<=^|[\s=:/'"])<[a-z][\w -]*>(?=$|[\s:/@&'"])/i,
  /\byour[_-][\w-]*(?:key|token|secret|here)\b/i,
];

/** What a README leaves for its reader to fill in. */
export function placeholderIn(text: string): string | undefined {
  return PLACEHOLDERS.flatMap((shape) => shape.exec(text) ?? [])[0];
}
