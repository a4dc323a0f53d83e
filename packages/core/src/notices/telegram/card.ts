// A message with buttons. The one that says yes is offered only where all that it covers is shown, exactly.
import type { Channel } from "@jarvis/db";
import type { Reader } from "../../context.ts";
import type { Request } from "../services/service.ts";
import { chatMessage, type Piece } from "../services/telegram.ts";
import type { Target } from "../target.ts";
import { wordsFor } from "../words.ts";

/** A joiner, or an emoji's selector, shapes the character before it. A run of them could spell out anything. */
const SHAPING = /(?<=\p{Emoji})\ufe0f\u200d?|(?<=[^\p{DI}\p{ASCII}])[\u200c\u200d]/gu;
/** What Telegram would drop or not draw. */
const UNSEEN = /(?![\t\n\r])[\p{Cc}\p{Cf}\p{DI}\p{Zl}\p{Zp}]/u;

export type Outcome = keyof ReturnType<typeof wordsFor>["outcomes"];

/** Each text has a block of its own, so that none can pass for one of our lines. */
export function block(label: string, text: string): Piece[] {
  return text ? [`${label}:\n`, { type: "pre", text }, "\n"] : [];
}

interface Card {
  whole: Piece[];
  /** In its place, if it cannot be shown exactly. */
  brief: Piece[];
  actions: ["approve", "reject"] | ["confirm", "deny"];
  /** Follows the action in a button's data, which has at most 64 bytes. */
  button: string;
}

export function cardMessage(r: Reader, channel: Channel, to: Target, card: Card): Request | null {
  const { whole, brief, actions, button } = card;
  const words = wordsFor(channel);
  const buttons = actions.map((action) => ({ text: words[action], callback_data: `${action}:${button}` }));
  const send = (pieces: Piece[], row: typeof buttons): Request | null =>
    chatMessage(to, channel.chatId, pieces, { reply_markup: { inline_keyboard: [row] } });
  const isExact = whole.every(
    (piece) =>
      typeof piece === "string" ||
      (r.scrubber.scrub(piece.text) === piece.text && !UNSEEN.test(piece.text.replace(SHAPING, ""))),
  );
  return (isExact ? send(whole, buttons) : null) ?? send(brief, buttons.slice(1));
}
