import { type Range, rangesOf, replaceRanges } from "../text/ranges.ts";

export const SECRET_MARK = "[secret]";
/** Removing anything shorter would also remove ordinary words. */
const MIN_LENGTH = 8;

const KEY_SHAPES = [
  /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----[\s\S]*?(?:-----END [A-Z ]{0,20}PRIVATE KEY-----|$)/g,
  /\b(?:sk-|[sr]k_(?:live|test)_|gsk_|gh[opsur]_|github_pat_|glpat-|xox[abprs]-|AIza|hf_|npm_|jb_)[\w-]{20,}/g,
  // OpenAI's refusal repeats a key with its middle starred out.
  /(?<![\w-])[\w-]{3,20}\*{8,}[\w-]{3,8}/g,
  /\b(?:AKIA|ASIA)[0-9A-Z]{16}\b/g,
  /(?<![\w-])eyJ[\w-]{10,}\.[\w-]{10,}\.[\w-]{10,}/g,
  /(?<=\bBearer )[\w.~+/=-]{20,}/g,
  // The password in a URL.
  /(?<=:\/\/[^\s:/@]{0,64}:)[^\s/@]{1,200}(?=@)/g,
  // The value in a line such as STRIPE_SECRET=…
  /(?<=(?:KEY|TOKEN|SECRET|PASSWORD)=["']?)[^\s"'\\]{8,}/g,
];

/** Whether no ordinary word could be this secret. */
export function isTelling(secret: string): boolean {
  return (
    !/^-----[A-Z ]+-----$/.test(secret) &&
    (secret.length >= 20 || (secret.length >= MIN_LENGTH && /\d/.test(secret) && /[a-z]/i.test(secret)))
  );
}

/** Removes secrets from text that is about to leave: to a model, a log or an error message. */
export class Scrubber {
  private readonly known = new Set<string>();
  private parent: Scrubber | undefined;

  learn(...secrets: (string | null | undefined)[]): void {
    for (const secret of secrets) {
      if (secret && secret.length >= MIN_LENGTH) this.known.add(secret);
    }
  }

  /**
   * A copy that also knows these, however short they are, and as they look in an address, in JSON or in base64.
   * It goes on learning what this one learns.
   */
  with(secrets: string[]): Scrubber {
    const copy = new Scrubber();
    copy.parent = this;
    for (const secret of secrets) {
      copy.known.add(secret).add(encodeURIComponent(secret)).add(JSON.stringify(secret).slice(1, -1));
      // A program may print a long one line by line, or with other line endings.
      copy.learn(Buffer.from(secret).toString("base64url"), ...secret.split("\n").map((line) => line.trim()));
      copy.learn(Buffer.from(secret).toString("base64").replace(/=+$/, ""));
    }
    return copy;
  }

  /** Where a known secret would begin that the text's end has cut short. The text's length if there is none. */
  startOfUnfinished(text: string): number {
    let earliest = text.length;
    for (const secret of this.secrets()) {
      const from = Math.max(0, text.length - secret.length + 1);
      let at = text.indexOf(secret.charAt(0), from);
      while (at !== -1 && !secret.startsWith(text.slice(at))) at = text.indexOf(secret.charAt(0), at + 1);
      if (at !== -1) earliest = Math.min(earliest, at);
    }
    return earliest;
  }

  scrub(text: string): string {
    return replaceRanges(text, this.find(text), SECRET_MARK);
  }

  find(text: string): Range[] {
    return [...this.findKnown(text), ...KEY_SHAPES.flatMap((shape) => rangesOf(text, shape))];
  }

  /**
   * For text that must keep its meaning, such as code: only the known secrets that no ordinary word could be.
   * A value like "production" is stored as a secret too, and the shapes of keys also fit code that handles them.
   */
  findTelling(text: string): Range[] {
    return this.findKnown(text).filter(({ start, end }) => isTelling(text.slice(start, end)));
  }

  /** Only this server's own secrets. */
  findKnown(text: string): Range[] {
    const found: Range[] = [];
    for (const secret of this.secrets()) {
      for (
        let start = text.indexOf(secret);
        start !== -1;
        start = text.indexOf(secret, start + secret.length)
      )
        found.push({ start, end: start + secret.length });
    }
    return found;
  }

  private secrets(): Set<string> {
    return this.parent ? new Set([...this.parent.secrets(), ...this.known]) : this.known;
  }
}
