export const COLUMNS = 55;
export const ROWS = 32;
/** A tile's side, in the art's pixels. */
export const TILE = 16;
export const WORLD = { width: COLUMNS * TILE, height: ROWS * TILE };

export interface Point {
  x: number;
  y: number;
}

export interface Area extends Point {
  width: number;
  height: number;
}

export const STEPS = {
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  up: { x: 0, y: -1 },
} satisfies Record<string, Point>;
export type Facing = keyof typeof STEPS;

export function moved(from: Point, by: Point): Point {
  return { x: from.x + by.x, y: from.y + by.y };
}

export function isSame(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function facingTowards(from: Point, to: Point): Facing {
  const [across, down] = [to.x - from.x, to.y - from.y];
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? "right" : "left";
  return down < 0 ? "up" : "down";
}

export function overlap(a: Area, b: Area): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function holds(area: Area, { x, y }: Point): boolean {
  return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}

export function centreOf({ x, y, width, height }: Area): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function tilesOf({ x, y, width, height }: Area): Point[] {
  return Array.from({ length: width * height }, (_, i) => ({
    x: x + (i % width),
    y: y + Math.floor(i / width),
  }));
}

export function inPixels({ x, y, width, height }: Area): Area {
  return { x: x * TILE, y: y * TILE, width: width * TILE, height: height * TILE };
}

/** A tile's number, for sets and maps. */
export function indexOf({ x, y }: Point): number {
  return y * COLUMNS + x;
}
