// What follows from the floor plan: the doorways, and which room a point belongs to.
import type { RoomId } from "@/lib/types";
import { type Area, holds, type Point } from "./grid";
import { type Room, ROOM_IDS, ROOMS } from "./rooms";

export const WALL_ROWS = 2;

export function doorwaysOf({ area, doors: { north, south } }: Room): Area[] {
  return [
    ...(north === undefined
      ? []
      : [{ x: area.x + north, y: area.y - WALL_ROWS, width: 2, height: WALL_ROWS }]),
    ...(south === undefined ? [] : [{ x: area.x + south, y: area.y + area.height, width: 2, height: 1 }]),
  ];
}

export const DOORWAYS = Object.values(ROOMS).flatMap(doorwaysOf);

/** The two tiles of the hall in front of a doorway. */
export function doorstepOf(doorway: Area): Area {
  return { ...doorway, y: doorway.height === WALL_ROWS ? doorway.y - 1 : doorway.y + 1, height: 1 };
}

/** With its north wall, and its half of the walls at its sides. */
export function boundsOf({ x, y, width, height }: Area): Area {
  return { x: x - 0.5, y: y - WALL_ROWS, width: width + 1, height: height + WALL_ROWS };
}

export function roomAt(point: Point): RoomId | undefined {
  return ROOM_IDS.find((id) => holds(boundsOf(ROOMS[id].area), point));
}
