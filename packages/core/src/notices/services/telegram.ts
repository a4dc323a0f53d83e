import type { Target } from "../target.ts";
import type { Request, Service } from "./service.ts";

const MAX_TEXT = 4096;

/** Our own words, or a user's. In `code` and `pre` Telegram finds no mention, command or link. */
export type Piece = string | { type: "code" | "pre"; text: string };

export function botRequest({ url, token }: Target, method: string, body: object): Request {
  return { url: `${url}/bot${token}/${method}`, body };
}

/** Null if it is too long. With entities in place of a parse mode, there is no markup to escape or to break. */
export function chatMessage(
  to: Target,
  chatId: string | null,
  pieces: Piece[],
  more: object = {},
): Request | null {
  let text = "";
  const entities = [];
  for (const piece of pieces) {
    if (typeof piece !== "string")
      entities.push({ type: piece.type, offset: text.length, length: piece.text.length });
    text += typeof piece === "string" ? piece : piece.text;
  }
  if (text.length > MAX_TEXT) return null;
  const body = { chat_id: Number(chatId), text, entities, link_preview_options: { is_disabled: true } };
  return botRequest(to, "sendMessage", { ...body, ...more });
}

export const telegram: Service = {
  request(to, lines, { chatId }) {
    const quote = (before: string, text?: string): Piece[] => (text ? [before, { type: "code", text }] : []);
    // The link is text, since Telegram refuses a whole message whose button leads to localhost.
    const pieces = lines.flatMap(({ label, text, note, url }, place) => [
      place > 0 ? `\n\n${label}` : label,
      ...quote(": ", text),
      ...quote("\n↳ ", note),
      `\n${url}`,
    ]);
    return chatMessage(to, chatId, pieces);
  },
};
