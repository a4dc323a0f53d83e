// People type passwords into command lines. One is shown only to be recognised, so this hides generously.
import { SECRET_MARK } from "../config/scrubber.ts";
import type { Reader } from "../context.ts";
import { type Range, rangesOf, replaceRanges } from "./ranges.ts";
import { WORD } from "./shell-words.ts";

const NAME = String.raw`[\w-]{0,40}(?:pass|pwd|secret|token|key|auth|credential)[\w-]{0,40}`;
const SHAPES = [
  // PGPASSWORD=x, --password x, ?token=x
  String.raw`(?<=\b${NAME}=)(?:${WORD}|[^\s'"&]+)`,
  String.raw`(?<=\s--?${NAME}\s{1,9})(?!-)${WORD}`,
  // A header or a field of JSON.
  String.raw`(?<=\b(?:${NAME}|cookie)\\?"?:)[^'"]+|(?<=\b${NAME}\\?":\s?\\?")[^"]+`,
  // curl -u name:x
  String.raw`(?<=\s(?:-u\s{0,9}|--user[\s=]))(?=\S*:)${WORD}`,
  // The programs whose -p or -a is a password.
  String.raw`(?<=\s-[pa]\s?)(?<=\b(?:mysql|maria|mongo|sshpass|redis-cli|login|7z|zip|mosquitto|sqlcmd)[^|;&]{0,300})(?![-\s])${WORD}`,
  String.raw`(?<=\bsshpass -p\s{1,9})${WORD}`,
  // What is piped to a program that asks for one.
  String.raw`(?<=\becho\s{1,9})${WORD}(?=\s*\|)`,
  // A token in an address, as webhooks and ping addresses have.
  String.raw`(?<![\w-])(?=[\w-]{20})(?=[\w-]*\d)(?=[\w-]*[a-z])(?<=:\/\/\S{1,300})[\w-]+`,
].map((shape) => new RegExp(shape, "gi"));

export function findTypedSecrets(r: Reader, text: string): Range[] {
  return [...r.scrubber.find(text), ...SHAPES.flatMap((shape) => rangesOf(text, shape))];
}

export function maskSecrets(r: Reader, text: string): string {
  return replaceRanges(text, findTypedSecrets(r, text), SECRET_MARK);
}
