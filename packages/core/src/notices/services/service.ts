import type { Channel } from "@jarvis/db";
import type { Reader } from "../../context.ts";
import type { Target } from "../target.ts";

/** One matter in a message. `label` is our own words. `text` and `note` are users', scrubbed and on one line. */
export interface Line {
  label: string;
  text?: string;
  note?: string;
  url: string;
}

/** A POST of JSON. */
export interface Request {
  url: string;
  body: object;
  headers?: Record<string, string>;
}

export interface Service {
  /** Null if the lines are more than one message holds. Nothing is cut here, so no escape can be split. */
  request(to: Target, lines: Line[], channel: Channel): Request | null;
  /** What is sent in place of the plain JSON. */
  encrypt?(r: Reader, to: Target, json: string): Promise<{ body: Buffer; headers: Record<string, string> }>;
  perDay?: number;
}

/** The same layout for each service, in its own way of keeping text as text. */
export function layOut(
  lines: Line[],
  quote: (text: string) => string,
  link: (url: string) => string,
): string {
  return lines
    .map(({ label, text, note, url }) =>
      [text ? `${label}: ${quote(text)}` : label, ...(note ? [`↳ ${quote(note)}`] : []), link(url)].join(
        "\n",
      ),
    )
    .join("\n\n");
}
