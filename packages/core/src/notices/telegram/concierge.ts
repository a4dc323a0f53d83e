// The concierge in the paired chat. It is the same conversation as in the app.
import type { Channel } from "@jarvis/db";
import { siteOf } from "../../config/site.ts";
import type { Context, Reader } from "../../context.ts";
import { distinct } from "../../limits.ts";
import { askLeadInput, putQuestion } from "../../office/chat/ask.ts";
import { loadMessage } from "../../office/chat/messages.ts";
import { Refusal } from "../../refusal.ts";
import { clip } from "../../text/clip.ts";
import { linksIn, outline } from "../../text/outline.ts";
import { write } from "../../write.ts";
import { note } from "../collect.ts";
import { channelSubject, loadChannel, type Waiting } from "../load.ts";
import type { Request } from "../services/service.ts";
import { chatMessage, type Piece } from "../services/telegram.ts";
import type { Target } from "../target.ts";
import { wake } from "../wake.ts";
import { wordsFor } from "../words.ts";

const ASK = /^\/ask(?:@\w+)?(?:\s+|$)/i;
/** Telegram ignores a message's entities after the hundredth. */
const MOST = { text: 3000, links: 6, entities: 90 };

export interface Said {
  id: number;
  text: string;
  forwarded: boolean;
}

/** From the paired owner. In a group, where others would read the answer, only `/ask` is a question. */
export async function hearQuestion(
  ctx: Context,
  channel: Channel,
  { id, text, forwarded }: Said,
): Promise<void> {
  if (channel.chatId !== channel.userId && !ASK.test(text)) return;
  const heard = { ...ctx, once: { key: `${channel.id} ${channel.chatId ?? ""} ${id}`, request: "question" } };
  const decline = (why: string): Promise<void> =>
    write(heard, async (w) => {
      const payload = { channelId: channel.id, id, why };
      await note(w, channel.id, "answer", { at: w.now, subject: channelSubject(channel.id), payload });
      await wake(w, await loadChannel(w, channel));
    });

  const { help, declined } = wordsFor(channel);
  const asked = askLeadInput.safeParse({ room: "concierge", text: text.replace(ASK, "") }).data;
  // Somebody else's words must not pass for the owner's.
  if (!asked || forwarded || asked.text.startsWith("/")) return decline(help);
  try {
    await write(heard, (w) => putQuestion(w, asked, channel.id));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    await decline(declined[error.code] ?? error.message);
  }
}

/** What Telegram would make a mention, a command or a link of. */
const LIVE = /((?<!\S)\S*?(?:[@/]\w|\.\p{L}{2})\S*)/u;

function asText(text: string): Piece[] {
  const pieces = text.split(LIVE);
  if (pieces.length > 2 * MOST.entities) return [{ type: "pre", text }];
  return pieces.map((piece, i) => (i % 2 === 1 ? { type: "code", text: piece } : piece));
}

export async function composeAnswer(
  r: Reader,
  channel: Channel,
  to: Target,
  { payload }: Waiting,
): Promise<Request | null> {
  const send = (...pieces: Piece[]): Request | null => chatMessage(to, channel.chatId, pieces);
  if (payload.why) return send(String(payload.why));
  const { status, content, reason, detail } = await loadMessage(r, { id: String(payload.id) });
  const { url } = siteOf(r);
  if (status === "failed")
    return send(`${wordsFor(channel).noAnswer}: `, ...asText(detail ?? reason ?? ""), `\n${url}/settings`);

  const lines = outline(r.scrubber.scrub(content), { addresses: false }).map(({ kind, number, text }) =>
    kind === "item" ? `${number ? `${number}.` : "•"} ${text}` : text,
  );
  const answer = asText(clip(lines.join("\n") || "…", MOST.text));
  const links = distinct(linksIn(content).map(({ href }) => href))
    .slice(0, MOST.links)
    .map((href) => `\n${url}${href}`);
  return send(...answer, links.length > 0 ? "\n" : "", ...links) ?? send(...answer);
}
