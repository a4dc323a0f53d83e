// For tests only: a chat in which the model calls the tools that a test scripts.
import type { ModelReply } from "@jarvis/test-kit";
import { askLead } from "../../office/chat/ask.ts";
import { type ChatMessageView, readChat } from "../../office/chat/messages.ts";
import type { RoomId } from "../../office/rooms.ts";
import type { TestCompany } from "../../testing/index.ts";

export function calling(name: string, input: object | string = {}): ModelReply {
  return { text: "", tool: { name, input } };
}

/** The model gives these replies in turn, and then plain answers. */
export function script({ model }: TestCompany, ...replies: ModelReply[]): void {
  model.reply = () => replies.shift();
}

/** The room's last message, once the work that is due has been done. */
export async function lastSaid(
  company: TestCompany,
  room: RoomId = "concierge",
): Promise<ChatMessageView | undefined> {
  await company.idle();
  return (await readChat(company.owner, { room, limit: 1 })).items[0];
}

export async function ask(
  company: TestCompany,
  text: string = "Please see to it.",
  room: RoomId = "concierge",
): Promise<ChatMessageView | undefined> {
  // Keeps under the limit on questions a minute.
  await company.pass(15_000);
  await askLead(company.owner, { room, text });
  return lastSaid(company, room);
}
