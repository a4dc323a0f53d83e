// Gives everyone a desk, and works out what furniture is left and where one can walk.
import type { Picture } from "@/lib/pixels/picture";
import type { RoomId } from "@/lib/types";
import { COMFORTS } from "../art/comforts";
import { TRADES } from "../art/trades";
import { MEETING_SEATS, OWNERS_SEAT, RACK_AREAS, TABLE, TRAY } from "./fixtures";
import { type Area, centreOf, distance, indexOf, moved, overlap, type Point, TILE, tilesOf } from "./grid";
import { HALLS, type PropName, ROOM_IDS, ROOMS } from "./rooms";
import { DOORWAYS } from "./walls";

const PROPS: Record<PropName, Picture> = { ...COMFORTS, ...TRADES };

interface Desk {
  agentId: string;
  seat: Point;
  /** It has half of a desk's place, because the room is full. */
  half: boolean;
}

export interface Furnishing {
  desks: Desk[];
  props: { name: PropName; picture: Picture; area: Area; againstWall: boolean }[];
  /** The tiles that can be walked over. A chair is not one of them, and can only be walked to. */
  open: ReadonlySet<number>;
}

interface Resident {
  id: string;
  room: RoomId;
}

export function furnish(agents: Resident[], banks: Area[]): Furnishing {
  const desks = giveDesks(agents);
  const workplaces = [{ seat: OWNERS_SEAT, half: false }, ...desks];
  const taken = [...banks, ...workplaces.map(({ seat }) => ({ ...seat, width: 2, height: 2 }))];
  const floors = [...Object.values(ROOMS), ...HALLS];
  const props = floors
    .flatMap(({ area, props }) =>
      props.map(([name, x, y]) => {
        const width = Math.max(Math.round(PROPS[name].width / TILE), 1);
        return {
          name,
          picture: PROPS[name],
          area: { ...moved(area, { x, y }), width, height: 1 },
          againstWall: y === 0,
        };
      }),
    )
    .filter(({ area }) => !taken.some((other) => overlap(area, other)));

  const solid = [TABLE, TRAY, ...Object.values(RACK_AREAS), ...banks, ...props.map(({ area }) => area)];
  const open = new Set([...floors.map(({ area }) => area), ...DOORWAYS].flatMap(tilesOf).map(indexOf));
  for (const tile of [...solid.flatMap(tilesOf), ...MEETING_SEATS]) open.delete(indexOf(tile));
  for (const { seat, half } of workplaces) {
    for (const tile of [seat, ...tilesOf(deskArea(seat, half))]) open.delete(indexOf(tile));
  }
  return { desks, props, open };
}

export function deskArea(seat: Point, half: boolean): Area {
  return { x: seat.x, y: seat.y + 1, width: half ? 1 : 2, height: 1 };
}

/** A team that outgrows its desks shares them, the last first. One that outgrows those spills into the nearest room. */
function giveDesks(agents: Resident[]): Desk[] {
  const places = (room: RoomId): number => 2 * ROOMS[room].desks.length;
  const seated = new Map(
    ROOM_IDS.map((room) => [room, agents.filter((agent) => agent.room === room).slice(0, places(room))]),
  );
  for (const agent of agents.filter((agent) => !seated.get(agent.room)?.includes(agent))) {
    const farness = (room: RoomId): number =>
      distance(centreOf(ROOMS[room].area), centreOf(ROOMS[agent.room].area));
    const [nearest] = [...seated]
      .filter(([room, team]) => team.length < places(room))
      .sort(([a], [b]) => farness(a) - farness(b));
    nearest?.[1].push(agent);
  }
  return [...seated].flatMap(([room, team]) => {
    const seats = ROOMS[room].desks.map(([x, y]) => moved(ROOMS[room].area, { x, y }));
    const firstShared = places(room) - team.length;
    const all = [...seats, ...seats.map((seat) => moved(seat, { x: 1, y: 0 })).reverse()];
    return all.flatMap((seat, i) => {
      const agentId = team[i]?.id;
      return agentId === undefined ? [] : [{ agentId, seat, half: i >= firstShared }];
    });
  });
}
