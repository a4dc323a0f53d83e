import { z } from "zod";

export const language = z.enum(["en", "ko"]);
export type Language = z.output<typeof language>;

/** Text that code writes, in each language that it can write. */
export type Wording = Record<Language, string>;

/** For telling a model which to write in. */
export const LANGUAGE_NAMES: Wording = { en: "English", ko: "Korean" };

/** Korean technical writing is full of English, so a small share of Hangul is enough. */
export function languageOf(text: string): Language {
  const hangul = text.match(/[가-힣]/g)?.length ?? 0;
  if (hangul === 0) return "en";
  const latin = text.match(/[a-z]/gi)?.length ?? 0;
  return hangul * 6 > latin ? "ko" : "en";
}

export function languageOfPost({ title, content }: { title: string; content: string }): Language {
  return languageOf(`${title} ${content.slice(0, 2000)}`);
}
