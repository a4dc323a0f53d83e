import { ChatRole, ChatStatus } from "@jarvis/db";
import { nanoid } from "nanoid";
import { findRoom } from "../../office/room-names.ts";
import { oneOf, text, trimmed } from "../columns.ts";
import { defineTable } from "../table.ts";

const columns = { team_id: trimmed, role: oneOf(ChatRole), content: text, status: oneOf(ChatStatus) };

export const gameChat = defineTable({
  name: "game_chat",
  columns,
  ignored: ["updated_at"],
  async add(run, rows) {
    for (const batch of run.batches("game_chat", rows)) {
      const data = batch.flatMap((row) => {
        const { role, content, status, at } = row;
        if (!role) return run.skip(row, "It does not say who spoke.");
        const room = findRoom(row.team_id ?? "");
        if (!room) run.note("Chats of no known room, put in the concierge's", row.team_id ?? row.id);
        return {
          ...{ id: nanoid(), room: room ?? "concierge", role, content: content ?? "", createdAt: at },
          // Nothing is writing it any more.
          status: status === "streaming" ? "aborted" : (status ?? "completed"),
        };
      });
      await run.w.db.chatMessage.createMany({ data });
    }
  },
});
