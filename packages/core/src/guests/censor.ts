import { Citations } from "../board/debate/citations.ts";
import { LIMITS } from "../limits.ts";
import { clip } from "../text/clip.ts";
import { plainTextOf } from "../text/outline.ts";
import { replaceRanges } from "../text/ranges.ts";
import { createMask, HIDDEN, type Mask, type Private } from "./mask.ts";

/** Enough to drop the start of a phone number or a name that a cut went through. */
const CUT_MARGIN = 30;
/** Nothing is cut shorter than this, so there an ellipsis is the writer's own. */
const SHORTEST_CUT = 250;

/** Text as a guest sees it: made plain, then masked, and only then cut. */
export class Censor {
  private readonly mask: Mask;

  constructor(
    private readonly secrets: Private,
    private readonly longest: number = LIMITS.guestText,
  ) {
    this.mask = createMask(secrets);
  }

  plain(text: string): string {
    return clip(this.mask(text), this.longest);
  }

  markdown(...texts: string[]): string {
    // Markdown could read part of a secret as formatting, and leave the rest of it unrecognised.
    const withoutKnown = (text: string): string =>
      replaceRanges(text, this.secrets.scrubber.findKnown(text), HIDDEN);
    return this.plain(texts.map((text) => plainTextOf(withoutKnown(text))).join("\n"));
  }

  /** What a model wrote was cut to a length before it was stored, perhaps inside something that must be hidden. */
  written(...texts: string[]): string {
    const withoutCutEnd = (text: string): string =>
      text.length >= SHORTEST_CUT && text.endsWith("…")
        ? `${text.slice(0, -CUT_MARGIN).replace(/\S{0,200}$/, "")}…`
        : text;
    return this.markdown(...texts.map((text) => new Citations([]).clean(withoutCutEnd(text))));
  }
}
