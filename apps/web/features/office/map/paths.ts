import { distance, indexOf, isSame, moved, type Point, STEPS } from "./grid";

/**
 * The shortest way, without the tile that it starts on. Only its last tile may be a closed one, and only with
 * `onto`. Where the goal cannot be reached, it leads as close as it can.
 */
export function findPath(open: ReadonlySet<number>, from: Point, to: Point, onto: boolean = false): Point[] {
  interface Visit {
    tile: Point;
    previous?: Visit;
  }
  let best: Visit = { tile: from };
  // A map's loop also visits what is added while it runs.
  const visits = new Map([[indexOf(from), best]]);
  for (const visit of visits.values()) {
    if (distance(visit.tile, to) < distance(best.tile, to)) best = visit;
    if (isSame(visit.tile, to)) break;
    for (const tile of Object.values(STEPS).map((step) => moved(visit.tile, step))) {
      const passable = open.has(indexOf(tile)) || (onto && isSame(tile, to));
      if (passable && !visits.has(indexOf(tile))) visits.set(indexOf(tile), { tile, previous: visit });
    }
  }
  const path: Point[] = [];
  for (let visit = best; visit.previous; visit = visit.previous) path.unshift(visit.tile);
  return path;
}
