// How a person is drawn: in place, or on the way there.
import { posesOf } from "../art/people";
import { TILE } from "../map/grid";
import type { Thing } from "./scene";
import type { Walker } from "./walkers";

/** From the top of its tile to the top of the picture, for someone who stands and for someone at a desk. */
const UPRIGHT = -10;
const AT_A_DESK = -1;
const FRAMES_A_TILE = 2;

export function figureThing({ id, at, facing, path, place, walked }: Walker): Thing {
  const poses = posesOf(id);
  const [x, y] = [Math.round(at.x * TILE), Math.round(at.y * TILE)];
  const upright = { key: `person ${id}`, x, y: y + UPRIGHT, depth: y + TILE - 0.25 };
  if (path.length > 0) {
    const frame = Math.floor(walked * FRAMES_A_TILE) % poses.walk[facing].length;
    return { ...upright, frames: poses.walk[facing].slice(frame, frame + 1) };
  }
  if (place.pose === "stand") return { ...upright, frames: [poses.stand[place.facing]] };
  if (place.pose === "wait") return { ...upright, frames: [poses.wait] };
  const frames = place.pose === "type" ? poses.type : [poses.sit[place.facing]];
  // The hands lie on the desk, so the figure is in front of that too.
  if (place.facing === "down") return { ...upright, frames, y: y + AT_A_DESK, depth: y + 2 * TILE + 0.25 };
  return { ...upright, frames, y: y + UPRIGHT + (place.facing === "up" ? 2 : 1) };
}
