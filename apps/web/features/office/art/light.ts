// The light of each time of day, as a picture that the whole office is multiplied by.
import { mix } from "@/lib/pixels/palette";
import { paint, type Picture } from "@/lib/pixels/picture";
import { type Area, centreOf, holds, inPixels, type Point, WORLD } from "../map/grid";
import { ROOMS } from "../map/rooms";
import { boundsOf, doorstepOf, DOORWAYS } from "../map/walls";
import type { Phase } from "./surfaces";

/** Away from any lamp, and right under one. Daylight needs no picture. */
const TONES: Record<Exclude<Phase, "day">, [shade: number, lit: number]> = {
  dawn: [0xdcccdcff, 0xfff6ecff],
  dusk: [0xdcb0a8ff, 0xfff2dcff],
  night: [0x9890c4ff, 0xfff0d0ff],
};
const OUTSIDE = 5;
const BANDS = 5;
const LAMP_REACH = { x: 46, y: 36 };

export function phaseAt(now: number, timeZone: string): Phase {
  const hour = Number(new Date(now).toLocaleString("en", { hour: "numeric", hourCycle: "h23", timeZone }));
  if (hour < 5 || hour >= 20) return "night";
  return hour < 8 ? "dawn" : hour < 17 ? "day" : "dusk";
}

interface Source extends Point {
  reach: Point;
}

/** Each room has a ceiling light, and each door a lamp over it. A lamp, given in pixels, lights only its own room. */
export function drawLight(phase: keyof typeof TONES, lamps: Point[]): Picture {
  const light = new Float32Array(WORLD.width * WORLD.height);
  const sources = [...lamps, ...DOORWAYS.map((door) => centreOf(inPixels(doorstepOf(door))))].map((lamp) => ({
    ...lamp,
    reach: LAMP_REACH,
  }));
  const rooms = Object.values(ROOMS).map(({ area }) => inPixels(boundsOf(area)));
  // The halls are what is left when the rooms have been lit over them.
  illuminate(
    light,
    { x: 0, y: 0, ...WORLD },
    sources.filter((lamp) => !rooms.some((room) => holds(room, lamp))),
  );
  for (const room of rooms) {
    const ceiling = { ...centreOf(room), reach: { x: room.width * 0.75, y: room.height * 0.8 } };
    illuminate(light, room, [ceiling, ...sources.filter((lamp) => holds(room, lamp))]);
  }
  const tones = Array.from({ length: BANDS + 1 }, (_, band) => mix(...TONES[phase], band / BANDS));
  // Every other pixel is a little brighter, which dithers the edge of each band.
  return paint(WORLD.width, WORLD.height, (x, y) => {
    const band = Math.floor((light[y * WORLD.width + x] ?? 0) * BANDS + ((x + y) % 2) * 0.25 + 0.3);
    // Outside the walls there is nothing to darken.
    if (x < OUTSIDE || x >= WORLD.width - OUTSIDE) return 0;
    return tones[Math.min(band, BANDS)] ?? 0;
  });
}

function illuminate(light: Float32Array, area: Area, sources: Source[]): void {
  for (let y = area.y; y < area.y + area.height; y++) {
    const near = sources.filter((source) => Math.abs(y - source.y) < source.reach.y);
    for (let x = area.x; x < area.x + area.width; x++) {
      let sum = 0.1;
      for (const { x: sourceX, y: sourceY, reach } of near)
        sum += Math.max(0.7 - ((x - sourceX) / reach.x) ** 2 - ((y - sourceY) / reach.y) ** 2, 0);
      light[y * WORLD.width + x] = sum;
    }
  }
}
