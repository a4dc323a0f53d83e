// Keys and passwords of no known format: by their looks, or by what stands before them.
import { type Range, rangesOf } from "./ranges.ts";

const LONG_RUN = /[\w+/=-]{20,}/g;
const KEY_WORD =
  /(?<![a-z])(?:key|token|secret|api|password|passphrase|credential)s?(?![a-z])|키|토큰|비밀번호/i;
const NEARBY = 80;

/** "Key" and "pass" also end ordinary words, such as "turnkey" and "bypass". */
const LABEL = String.raw`(?:token|secret|pass(?:word|wd|phrase)|pwd|(?<![a-z])(?:api|access|private|secret)?key|(?<![a-z])(?:pass|pw|pin)|토큰|비밀번호|비번|암호)`;
const VALUE = String.raw`(?:"[^"\n]{1,200}"|'[^'\n]{1,200}'|\S{4,})`;
const AFTER_A_LABEL = [
  String.raw`${LABEL}(?:_\w{1,20}| \(\w{1,20}\))?["']?[ \t]{0,40}(?:=>|[:=](?!>))\s{0,40}`,
  String.raw`--[\w-]{0,20}${LABEL} `,
  // A table's row reads "Name: DB_PASSWORD, Value: …".
  String.raw`(?:_${LABEL}|: password), [^:\n]{1,30}: `,
  String.raw`authorization: \w{1,20} `,
  String.raw`(?:-u|--user) (?=\S{1,80}:)`,
  String.raw`mysql\w{0,8} [^\n]{0,80}?-p`,
  String.raw`(?:password (?:is|was)|(?:비밀번호|비번|암호)는) (?=\S{0,80}\d)`,
];
/** As in `const key = user.id()` or `key = rows[i]`: a variable of just that name, which is given no literal. */
const COMPUTED = String.raw`(?<=(?:^[ \t]{0,40}|\b(?:const|let|var|val|string) )key = )[a-z_.]{1,60}[([][a-z_.)\]]`;
const LABELLED = new RegExp(String.raw`(?=\S)(?<=${AFTER_A_LABEL.join("|")})(?!${COMPUTED})${VALUE}`, "gim");

/** A passphrase has spaces in it, so after this label the rest of the clause goes. */
const PASSPHRASE = /(?<=pass(?:word|phrase): )[^\n,;]{4,200}/gi;

export function findCredentials(text: string): Range[] {
  const runs = rangesOf(text, LONG_RUN).filter(
    (run) => isKeyShaped(text.slice(run.start, run.end)) || KEY_WORD.test(lineAround(text, run)),
  );
  return [...runs, ...rangesOf(text, LABELLED), ...rangesOf(text, PASSPHRASE)];
}

/** The same, sparing paths and file names, without which a log says little. */
export function findCredentialsInLog(text: string): Range[] {
  const runs = rangesOf(text, /[A-Za-z\d+=]{24,}/g).filter(({ start, end }) =>
    /\d\D|\D\d/.test(text.slice(start, end)),
  );
  return [...runs, ...rangesOf(text, LABELLED), ...rangesOf(text, PASSPHRASE)];
}

/** It has a long stretch that no word or web address has: letters with digits, or capitals among small letters. */
function isKeyShaped(run: string): boolean {
  const isMixed = (part: string): boolean =>
    (/\d/.test(part) && /[a-z]/i.test(part)) || /[a-z][A-Z]/.test(part);
  const isBase64 = /\d/.test(run) && /[a-z]/.test(run) && /[A-Z]/.test(run);
  return (
    isBase64 ||
    run.split("/").some((part) => part.length >= 20 && (isMixed(part) || /^[^_-]{26,}$/.test(part)))
  );
}

function lineAround(text: string, { start, end }: Range): string {
  const before = text.slice(Math.max(0, start - NEARBY), end).split("\n");
  const after = text.slice(end, end + NEARBY).split("\n");
  return `${before.at(-1) ?? ""} ${after[0] ?? ""}`;
}
