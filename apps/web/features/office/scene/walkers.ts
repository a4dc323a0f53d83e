// Who is on the way where. This is all the state that the scene has, and it only ever catches up with the facts.
import { distance, type Facing, facingTowards, isSame, type Point } from "../map/grid";
import { findPath } from "../map/paths";
import type { Place } from "./people";

const TILES_A_SECOND = 7;

export interface Walker {
  id: string;
  /** In tiles, and between two while it walks. */
  at: Point;
  facing: Facing;
  /** The tiles ahead of it. */
  path: Point[];
  /** How it will be once it is there. */
  place: Place;
  /** In tiles, for its stride. */
  walked: number;
}

export function arrived(id: string, place: Place): Walker {
  return { id, at: place.tile, facing: place.facing, path: [], place, walked: 0 };
}

/** The tile that it is on, or is stepping onto. */
export function tileOf({ at, path }: Walker): Point {
  return path[0] ?? at;
}

/** It finishes the step that it is taking before it turns. */
export function sentTo(walker: Walker, place: Place, open: ReadonlySet<number>): Walker {
  const from = tileOf(walker);
  const path = [...walker.path.slice(0, 1), ...findPath(open, from, place.tile, true)];
  // New furniture may have shut it in.
  return isSame(path.at(-1) ?? from, place.tile) ? { ...walker, path, place } : arrived(walker.id, place);
}

export function advanced(walker: Walker, ms: number): Walker {
  let { at, facing, path } = walker;
  const reach = (ms / 1000) * TILES_A_SECOND;
  let left = reach;
  for (const next of walker.path) {
    const gap = distance(at, next);
    if (gap > 0) facing = facingTowards(at, next);
    if (gap > left) {
      at = { x: at.x + ((next.x - at.x) * left) / gap, y: at.y + ((next.y - at.y) * left) / gap };
      break;
    }
    [at, path, left] = [next, path.slice(1), left - gap];
  }
  return { ...walker, at, facing, path, walked: walker.walked + reach };
}
