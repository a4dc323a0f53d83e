// The scene is a function of what the server says, and of the time. Nothing here remembers anything.
import type { Picture } from "@/lib/pixels/picture";
import type { Cron, MachineLoad, OfficeDebate, OfficeState } from "@/lib/types";
import {
  DESK_CHAIR,
  DESKS,
  HALF_DESK,
  MEETING_CHAIRS,
  MEETING_TABLE,
  OWNERS_CHAIR,
  OWNERS_DESK,
} from "../art/desks";
import { phaseAt } from "../art/light";
import { BANK, type Gauge, LARGE_MACHINES, RACK_LIGHTS, RACKS, SMALL_MACHINES, TRAYS } from "../art/machines";
import type { Phase } from "../art/surfaces";
import { MEETING_SEATS, OWNERS_SEAT, RACK_AREAS, TABLE, TRAY } from "../map/fixtures";
import { deskArea, furnish } from "../map/furnish";
import { type Area, centreOf, indexOf, inPixels, type Point, TILE } from "../map/grid";
import { type Machinery, placeMachines } from "./machines";
import { type Person, placePeople } from "./people";

export interface Facts {
  state: OfficeState;
  jobs: Cron[];
  load: MachineLoad | null;
  now: number;
  timeZone: string;
  /** The debate that the owner has chosen to watch, where several are open. */
  watching?: string;
}

/** A picture in the world, by its top left corner in pixels. One with a greater `depth` is in front. */
export interface Thing extends Point {
  key: string;
  depth: number;
  frames: Picture[];
  /** Its frames play only for a while after it appears, because what it shows can last all day. */
  settles?: boolean;
}

export interface Scene {
  phase: Phase;
  debate: OfficeDebate | undefined;
  people: Person[];
  machinery: Machinery;
  things: Thing[];
  /** In pixels. */
  lamps: Point[];
  open: ReadonlySet<number>;
}

export const GAUGES = Object.keys(RACKS) as Gauge[];

export function sceneOf({ state, jobs, load, now, timeZone, watching }: Facts): Scene {
  const machinery = placeMachines(jobs, now);
  const furnishing = furnish(state.agents, machinery.banks);
  const { desks, props, open } = furnishing;
  const debate = state.debates.find(({ postId }) => postId === watching) ?? state.debates[0];
  const people = placePeople(state, debate, furnishing);
  const typing = new Set(people.filter(({ pose }) => pose === "type").map(({ id }) => id));
  const pick = (pictures: Picture[], n: number): Picture[] => pictures.slice(0, n + 1).slice(-1);

  const things = [
    ...props.map(({ picture, area, againstWall }) => {
      const thing = standingOn(area, [picture]);
      return againstWall ? { ...thing, y: thing.y - TO_THE_WALL } : thing;
    }),
    chairAt(OWNERS_SEAT, OWNERS_CHAIR),
    standingOn(deskArea(OWNERS_SEAT, false), pick(OWNERS_DESK, 0)),
    ...desks.flatMap(({ agentId, seat, half }) => {
      const frames = half ? HALF_DESK : (DESKS[indexOf(seat) % DESKS.length] ?? []);
      const desk = standingOn(deskArea(seat, half), typing.has(agentId) ? frames.slice(1) : pick(frames, 0));
      return [chairAt(seat, DESK_CHAIR), desk];
    }),
    { ...standingOn(TABLE, [MEETING_TABLE]), depth: (TABLE.y + 1) * TILE },
    ...MEETING_SEATS.map(({ x, y, facing }) =>
      facing === "down"
        ? chairAt({ x, y }, MEETING_CHAIRS.down)
        : standingOn({ x, y, width: 1, height: 1 }, [MEETING_CHAIRS[facing]], facing === "up" ? 2 : -2),
    ),
    standingOn(TRAY, pick(TRAYS, state.waitingTotal)),
    ...GAUGES.map((gauge) =>
      standingOn(
        RACK_AREAS[gauge],
        pick(RACKS[gauge], Math.ceil(((load?.[gauge] ?? 0) * RACK_LIGHTS) / 100)),
      ),
    ),
    ...machineThings(machinery),
  ];
  const lit = [
    { ...TRAY, width: 6 },
    TABLE,
    ...Object.values(RACK_AREAS),
    ...machinery.banks.flatMap((bank) => [2, 8, 14].map((x) => ({ ...bank, x: bank.x + x, width: 0 }))),
    ...props.filter(({ name }) => /lamp|ringLight|vending|readingTable/.test(name)).map(({ area }) => area),
    ...[OWNERS_SEAT, ...desks.map(({ seat }) => seat)].map((seat) => ({ ...seat, width: 2, height: 1 })),
  ];
  const lamps = lit.map((area) => centreOf(inPixels(area)));
  return { phase: phaseAt(now, timeZone), debate, people, machinery, things, lamps, open };
}

/** The shadow of something that stands reaches this far below its foot. */
const SHADOW = 2;
const TO_THE_WALL = 5;

function standingOn(tiles: Area, frames: Picture[], nearer: number = 0): Thing {
  const { x, y, width, height } = inPixels(tiles);
  const size = frames[0] ?? { width: 0, height: 0 };
  return {
    key: `on ${indexOf(tiles)}`,
    frames,
    x: x + Math.floor((width - size.width) / 2),
    y: y + height + SHADOW - size.height,
    depth: y + height + nearer,
  };
}

/** Behind a desk or a table, which hides its legs. */
function chairAt(seat: Point, chair: Picture): Thing {
  const thing = standingOn({ ...seat, width: 1, height: 1 }, [chair], -2);
  return { ...thing, y: thing.y - 1 };
}

function machineThings({ size, banks, machines }: Machinery): Thing[] {
  const art = size === "large" ? LARGE_MACHINES : SMALL_MACHINES;
  return [
    ...banks.map((area) => standingOn(area, [BANK[size]], -2)),
    ...machines.map(({ job, state, area, bank }) => ({
      key: `job ${job.id} ${state}`,
      frames: art[state],
      x: area.x,
      y: area.y + area.height + (size === "large" ? SHADOW : 0) - (art[state][0]?.height ?? 0),
      // Smoke drifts in front of the neighbours.
      depth: (bank.y + 1) * TILE - (state === "failing" ? 0.5 : 1),
      settles: state === "failing",
    })),
  ];
}
