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
  const fenced = text.split(/```[a-z5]*/i).find((part, i) => i % 2 === 1 && part.includes("{")) ?? text;
  // A README often shows only the entry, to be put beside others.
  const whole = /^\s*(?:\/\/[^\n]*\n\s*)*["']/.test(fenced) ? `{${fenced}\n}` : fenced;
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
  const secrets = pairsOf(env ?? environment);
  const own = secrets.map((pair) => pair.name);
  const asked = new Set<string>();
  /** An editor fills in variables of the user's. Those that the entry sets are left to the program, out of sight of `ps`. */
  const wordOf = (text: string): string =>
    text
      .replace(/^~(?=\/)|\$\{userHome\}/g, "${HOME}")
      .split(/(\$\{(?:env:)?[A-Z_][A-Z\d_]*\})/)
      .filter(Boolean)
      .map((piece) => {
        const variable = /^\$\{(?:env:)?([A-Z_][A-Z\d_]*)\}$/.exec(piece)?.[1];
        if (!variable || own.includes(variable)) return quote(piece);
        if (variable !== "HOME") asked.add(variable);
        return `"$${variable}"`;
      })
      .join("") || "''";

  const words = [typeof command === "string" ? command.trim() : command, args ?? []].flat().map(textOf);
  // With no arguments beside it, "npx -y notes" is meant as a whole line.
  const isLine = typeof command === "string" && words.length === 1 && !command.startsWith("/");
  const line = isLine ? command : words.map(wordOf).join(" ");
  const address = typeof cwd === "string" ? `cd ${wordOf(cwd)} && ${line}` : line;
  for (const variable of asked) secrets.push({ name: variable, value: `\${${variable}}` });
  return { name, kind: "stdio", address, secrets };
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

/** So that the shell hands it on as it is. */
function quote(text: string): string {
  return /^[\w./:@+,=-]+$/.test(text) ? text : `'${text.replaceAll("'", String.raw`'\''`)}'`;
}

const PLACEHOLDERS = [
  /\$\{(?:input:[^}]*|workspaceFolder)\}|\$?\{(?:env|file):[^}]*\}/,
  // As a whole value, or in a URL. In a command line the shell fills it in.
  /(?<=^(?:(?:Bearer|Basic|Token) |https?:\/\/\S*)?)\$\{\w+(?::-[^}]*)?\}(?=\S*$)/,
  /\/path\/to\//,
  // Standing by itself, since a real password may hold such a run.
  /(?<=^|[\s=:/'"])<[a-z][\w -]*>(?=$|[\s:/@&'"])/i,
  /\byour[_-][\w-]*(?:key|token|secret|here)\b/i,
];

/** What a README leaves for its reader to fill in. */
export function placeholderIn(text: string): string | undefined {
  return PLACEHOLDERS.flatMap((shape) => shape.exec(text) ?? [])[0];
}
