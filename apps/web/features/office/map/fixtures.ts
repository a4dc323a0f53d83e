// The places that the company's state fills, in tiles of the whole map.
import type { RoomId } from "@/lib/types";
import type { Gauge } from "../art/machines";
import { type Area, type Facing, moved, type Point } from "./grid";
import { ROOMS } from "./rooms";

function within(room: RoomId, x: number, y: number, width: number = 1, height: number = 1): Area {
  return { ...moved(ROOMS[room].area, { x, y }), width, height };
}

export const OWNERS_SEAT = moved(ROOMS.executive.area, { x: 5, y: 1 });
export const TRAY = within("executive", 4, 7);
/** The queue begins beside the tray, and runs along the hall. */
export const QUEUE = within("executive", 5, 7, 48, 2);

export const TABLE = within("meeting", 5, 3, 9, 2);

export interface MeetingSeat extends Point {
  facing: Facing;
  /** Where there is room for what it says. The others show only their stance. */
  bubble?: { side: "above" | "below"; reach: "left" | "both" | "right" };
}

export const MEETING_SEATS: MeetingSeat[] = [
  { ...within("meeting", 9, 2), facing: "down", bubble: { side: "above", reach: "both" } },
  { ...within("meeting", 5, 2), facing: "down", bubble: { side: "above", reach: "left" } },
  { ...within("meeting", 13, 2), facing: "down", bubble: { side: "above", reach: "right" } },
  { ...within("meeting", 4, 4), facing: "right", bubble: { side: "below", reach: "left" } },
  { ...within("meeting", 14, 4), facing: "left", bubble: { side: "below", reach: "right" } },
  ...[8, 10, 6, 12].map((x): MeetingSeat => ({ ...within("meeting", x, 5), facing: "up" })),
];
/** For those of a large panel who find no chair. */
export const STANDING_ROOM = within("meeting", 0, 1, 19, 1);

/** In the order in which they fill. */
export const BANKS = [1, 3, 5].map((y) => within("cron", 1, y, 16));

export const RACK_AREAS: Record<Gauge, Area> = {
  cpu: within("server", 2, 2, 2),
  memory: within("server", 4, 2, 2),
  disk: within("server", 6, 2, 2),
};
