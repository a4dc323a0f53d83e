// The light of each time of day, as a picture that the whole office is multiplied by.
import { mix } from "@/lib/pixels/palette";
import { paint, type Picture } from "@/lib/pixels/picture";
import { centreOf, holds, inPixels, type Point, TILE, WORLD } from "../map/grid";
import { HALLS, ROOMS } from "../map/rooms";
import { boundsOf } from "../map/walls";
import type { Phase } from "./surfaces";

/** Away from any lamp, and right under one. Daylight needs no picture. */
const TONES: Record<Exclude<Phase, "day">, [shade: number, lit: number]> = {
  dawn: [0xdcccdcff, 0xfff6ecff],
  dusk: [0xdcb0a8ff, 0xfff2dcff],
  night: [0x8480b8ff, 0xfff0d0ff],
};
const BANDS = 5;
const LAMP_REACH = 44;

export function phaseAt(now: number, timeZone: string): Phase {
  const hour = Number(new Date(now).toLocaleString("en", { hour: "numeric", hourCycle: "h23", timeZone }));
  if (hour < 5 || hour >= 20) return "night";
  return hour < 8 ? "dawn" : hour < 17 ? "day" : "dusk";
}

/** Each room has a ceiling light, and each lamp, given in pixels, lights its own room. */
export function drawLight(phase: keyof typeof TONES, lamps: Point[]): Picture {
  const light = new Float32Array(WORLD.width * WORLD.height);
  const rooms = Object.values(ROOMS).map(({ area }) => inPixels(boundsOf(area)));
  const halls = HALLS.map(({ area }) => inPixels({ ...area, x: area.x - 0.5, width: area.width + 1 }));
  for (const area of [...halls, ...rooms]) {
    const middle = centreOf(area);
    const own = lamps.filter((lamp) => holds(area, lamp));
    for (let y = area.y; y < area.y + area.height; y++) {
      for (let x = area.x; x < area.x + area.width; x++) {
        const out = ((x - middle.x) / area.width) ** 2 + ((y - middle.y - TILE / 2) / area.height) ** 2;
        let sum = rooms.includes(area) ? Math.max(0.7 - 1.8 * out, 0) : 0.1;
        for (const lamp of own) sum += Math.max(0.7 - ((x - lamp.x) ** 2 + 1.6 * (y - lamp.y) ** 2) / LAMP_REACH ** 2, 0);
        light[y * WORLD.width + x] = sum;
      }
    }
  }
  const tones = Array.from({ length: BANDS + 1 }, (_, band) => mix(...TONES[phase], band / BANDS));
  // Every other pixel is a little brighter, which dithers the edge of each band.
  return paint(WORLD.width, WORLD.height, (x, y) => {
    const band = Math.floor((light[y * WORLD.width + x] ?? 0) * BANDS + ((x + y) % 2) * 0.25 + 0.3);
    return tones[Math.min(band, BANDS)] ?? 0;
  });
}
