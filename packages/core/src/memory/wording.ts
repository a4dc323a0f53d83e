// How code words a note: where it comes from, a colon, and what was said or found.
import type { Outcome, Post, Stance } from "@jarvis/db";
import { clipLine } from "../text/clip.ts";
import type { Language } from "../text/language.ts";
import type { Memory } from "./entries.ts";

export type Occasion = "said" | "comment" | "best" | "worst" | "rejected";

interface Words {
  occasions: Record<Occasion, (post: string) => string>;
  somePost: string;
  outcome(post: string, outcome: Exclude<Outcome, "not_tried">, option: string | null): string;
  position(stance: Stance, option: string | null): string;
  forecast(percent: number): string;
  dissent(wasRight: boolean): string;
  ownersNote: string;
  career(name: string, role: string, from: string, to: string): string;
  record(forecasts: number, brier: string): string;
  firedFor: string;
}

export const WORDS: Record<Language, Words> = {
  en: {
    occasions: {
      said: () => "The owner said",
      comment: (post) => `The owner said, on ${post}`,
      best: (post) => `The owner voted you best on ${post}`,
      worst: (post) => `The owner voted you worst on ${post}`,
      rejected: (post) => `The owner rejected a task of yours${post && ` from ${post}`}`,
    },
    somePost: "a post",
    outcome: (post, outcome, option) =>
      `Outcome of ${post}: ${option ? `Option ${option}` : "It"} was tried and ${outcome === "worked" ? "worked" : "did not work"}.`,
    position: (stance, option) =>
      stance === "oppose"
        ? "You were against."
        : `You backed ${option ? `option ${option}` : "it"}${stance === "conditional" ? " on a condition" : ""}.`,
    forecast: (percent) => `You gave it ${percent}%.`,
    dissent: (wasRight) => `Your dissent was ${wasRight ? "right" : "wrong"}.`,
    ownersNote: "The owner's note:",
    career: (name, role, from, to) => `You inherited memories from ${name}, ${role} from ${from} to ${to}.`,
    record: (forecasts, brier) => `Their forecasts (${forecasts}) had a Brier score of ${brier}.`,
    firedFor: "The owner's reason for firing them:",
  },
  ko: {
    occasions: {
      said: () => "소유자의 말",
      comment: (post) => `소유자가 ${post}에서 한 말`,
      best: (post) => `소유자가 ${post}에서 최고 표를 준 이유`,
      worst: (post) => `소유자가 ${post}에서 최하 표를 준 이유`,
      rejected: (post) => `소유자가 ${post && `${post}의 `}작업을 반려한 이유`,
    },
    somePost: "게시글",
    outcome: (post, outcome, option) =>
      `결과, ${post}: ${option ? `선택지 ${option} 실행` : "실행"} 후 ${outcome === "worked" ? "성공했다" : "실패했다"}.`,
    position: (stance, option) =>
      stance === "oppose"
        ? "당신은 반대했다."
        : `당신은 ${option ? `선택지 ${option}에 ` : ""}${stance === "conditional" ? "조건부로 " : ""}찬성했다.`,
    forecast: (percent) => `성공 확률을 ${percent}%로 보았다.`,
    dissent: (wasRight) => `당신의 이견은 ${wasRight ? "옳았다" : "틀렸다"}.`,
    ownersNote: "소유자의 메모:",
    career: (name, role, from, to) => `${name}(${role}, ${from}~${to})의 기억을 물려받았다.`,
    record: (forecasts, brier) => `그의 예측 ${forecasts}건의 브라이어 점수는 ${brier}였다.`,
    firedFor: "소유자가 밝힌 해고 사유:",
  },
};

export type LinkedPost = Pick<Post, "id" | "title" | "author" | "asProposal">;

/** It names what a note was taken from, so that a correction of that finds the note. */
export function addressOf(post: Pick<Post, "id">, source: string): string {
  const encode = (text: string): string => encodeURIComponent(text).replace(/[()]/g, "");
  return `(/posts/${encode(post.id)}#${encode(source)})`;
}

/** Only a title that the owner wrote may enter a memory. A proposal's may have come from a job or a model. */
export function ownersTitle({ title, author, asProposal }: LinkedPost): string {
  return author === "owner" && !asProposal ? clipLine(title.replace(/[[\]\\:]/g, " "), 60) : "";
}

export const OUTCOME_SOURCE = "outcome-";

export function isOutcome({ text }: Memory): boolean {
  return text.includes(`#${OUTCOME_SOURCE}`);
}

/** For a model, to which an address says nothing. */
export function withoutLinks(text: string): string {
  return text.replace(/\[([^[\]]{0,200})\]\(\/posts\/[^\s()]{0,2000}\)/g, '"$1"');
}

/** Without the words that say where a note comes from, which all notes share. */
export function substanceOf(text: string): string {
  return withoutLinks(text).replace(
    /^(?:The owner (?:said|voted|rejected)|소유자[의가] )[^:\n]{0,120}: /,
    "",
  );
}
