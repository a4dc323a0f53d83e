// What is open in the dock. It lives in the URL, so a reload shows the same.
import { useSearchParams } from "next/navigation";
import type { RoomId } from "@/lib/types";
import { setUrlFilters } from "@/lib/use-url-filter";
import { ROOM_IDS } from "./map/rooms";

export interface Selection {
  room?: RoomId;
  /** The room's chat, in place of its briefing. */
  chat?: boolean;
  /** A task that waits for the owner. */
  task?: string;
}

export function select({ room, chat, task }: Selection): void {
  setUrlFilters({ room: room ?? "", chat: chat ? "1" : "", task: task ?? "" }, true);
}

export function useSelection(): Selection {
  const query = useSearchParams();
  return {
    room: ROOM_IDS.find((id) => id === query.get("room")),
    chat: query.has("chat"),
    task: query.get("task") ?? undefined,
  };
}
