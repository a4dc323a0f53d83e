// Rooms as scripts and Jarvis Board's data name them.
import { type RoomId, roomId } from "./rooms.ts";

const BOARD_NAMES: Record<RoomId, string[]> = {
  executive: ["president"],
  sre: ["infra-lead"],
  strategy: ["trend-lead"],
  data: ["record-lead"],
  qa: ["audit-lead"],
  finance: [],
  archive: ["library"],
  marketing: ["brand-lead"],
  meeting: ["standup"],
  talent: ["growth-lead"],
  concierge: ["secretary"],
  server: ["server-room", "cron-engine"],
  cron: ["cron-center"],
};

export function findRoom(name: string): RoomId | undefined {
  const spelt = name.trim().toLowerCase().replace(/[_ ]/g, "-");
  return roomId.options.find((room) => room === spelt || BOARD_NAMES[room].includes(spelt));
}
