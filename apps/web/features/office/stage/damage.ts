import type { Area } from "../map/grid";
import type { Shown } from "../scene/play";

/** Past this many, one large area costs less than drawing each. */
const MOST_AREAS = 12;

/** The areas in which two frames differ: for each thing that has changed, where it was and where it is. */
export function damageBetween(before: Shown[], after: Shown[]): Area[] {
  const [was, is] = [byKey(before), byKey(after)];
  const areas = [...new Set([...was.keys(), ...is.keys()])].flatMap((key) => {
    const [a, b] = [was.get(key), is.get(key)];
    if (a?.picture === b?.picture && a?.x === b?.x && a?.y === b?.y && a?.depth === b?.depth) return [];
    return around([a, b].flatMap((thing) => (thing ? { ...thing.picture, x: thing.x, y: thing.y } : [])));
  });
  return areas.length > MOST_AREAS ? [around(areas)] : areas;
}

function byKey(things: Shown[]): Map<string, Shown> {
  return new Map(things.map((thing) => [thing.key, thing]));
}

function around(areas: Area[]): Area {
  const [x, y] = [Math.min(...areas.map(({ x }) => x)), Math.min(...areas.map(({ y }) => y))];
  const right = Math.max(...areas.map((area) => area.x + area.width));
  return { x, y, width: right - x, height: Math.max(...areas.map((area) => area.y + area.height)) - y };
}
