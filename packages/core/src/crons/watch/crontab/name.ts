// A name for a crontab line. Keys can read it, so it takes nothing from a command but the name of what is run.
import path from "node:path";
import type { Reader } from "../../../context.ts";
import { LIMITS } from "../../../limits.ts";
import { clipLine } from "../../../text/clip.ts";
import { unquote, WORD } from "../../../text/shell-words.ts";
import { maskSecrets } from "../../../text/typed-secrets.ts";

/** They prepare for the job, and are not it. */
const PRELUDE = /^(?:cd|test|\[\[?|\.|source|export|sleep|command|umask|set|mkdir|if|echo|printf|\})$/;
/** They run what follows them. */
const RUNNER =
  /^(?:sudo|env|nice|ionice|flock|timeout|chronic|nohup|exec|time|then|run-one|\{|(?:ba|z|da)?sh|python[\d.]*|node|php[\d.]*|ruby|perl|npx|bun|deno)$/;
const TOOL = /^(?:curl|wget|find|rsync|rm|tar|cp|mv|touch|cat|du|df|git|make|docker|npm|certbot|run-parts)$/;
const SCRIPT = /^[\w.-]+\.(?:sh|bash|py|[cm]?js|ts|php|rb|pl)$/;

export function isKnownProgram(word: string): boolean {
  return [PRELUDE, RUNNER, TOOL].some((kind) => kind.test(word));
}

export function nameFor(r: Reader, command: string, comments: string[]): string {
  return clipLine(
    fromComments(r, comments) ?? fromCommand(maskSecrets(r, command)) ?? "job",
    LIMITS.name - 5,
  );
}

/** Only a short line of plain words that stands alone: others are headings, old jobs and notes of passwords. */
function fromComments(r: Reader, comments: string[]): string | undefined {
  const texts = comments.slice(-3).map((line) =>
    line
      .slice(0, 200)
      .replace(/^[#\s=*-]+(?:Ansible:|Puppet Name:)?|[#\s=*.:-]+$/g, "")
      .trim(),
  );
  const [text, ...others] = texts.filter((line) => line && !/^m\s+h\s+dom\b|user-name command/.test(line));
  if (!text || others.length > 0 || comments.length > 3 || text.length > 60) return undefined;
  const isPlain = /^\p{L}[\p{L}\p{M}\p{N} ,.'()&+-]*$/u.test(text) && maskSecrets(r, text) === text;
  const mayTell =
    /\b(?:pass(?:word|wd|phrase)?|pwd?|pin|secret|token|key|login)\b|비밀번호|암호|[a-z]\d\w{3}|\w{4}\d/i;
  return isPlain && !mayTell.test(text) ? text : undefined;
}

function fromCommand(command: string): string | undefined {
  const steps: string[][] = [[]];
  for (const [token] of command.matchAll(new RegExp(`[<>]+&?\\s*${WORD}|${WORD}|[;&|()]`, "g"))) {
    if (/^[;&|()]$/.test(token)) steps.push([]);
    else if (!/^(?:[<>]|\w+=)/.test(token)) steps.at(-1)?.push(unquote(token));
  }
  const programs = steps.flatMap((words) => programOf(words) ?? []);
  return programs.find((name) => !PRELUDE.test(name)) ?? programs[0];
}

function programOf([first = "", ...others]: string[]): string | undefined {
  const program = path.posix.basename(first);
  if (!/^[\p{L}\p{N}_[{}.][\p{L}\p{N}_. -]*$/u.test(program)) return undefined;
  if (!RUNNER.test(program)) return program;
  const names = others.map((word) => path.posix.basename(word));
  const run = others.find((word) => /^[\w./~-]*\/s?bin\/[\w.-]+$/.test(word) || TOOL.test(word));
  return names.find((name) => SCRIPT.test(name)) ?? path.posix.basename(run ?? program);
}
