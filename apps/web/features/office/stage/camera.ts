// Which part of the office is in view. A point is in CSS pixels unless it is said to be of the art.
import { type Point, WORLD } from "../map/grid";

export interface Viewport {
  width: number;
  height: number;
  /** The screen's pixels to one CSS pixel. */
  density: number;
}

/** The point of the art that is in the middle, and how large one of its pixels is. Null shows the whole office. */
export type Camera = (Point & { scale: number }) | null;

/** Where the art's top left corner is. */
export interface View extends Point {
  scale: number;
}

const MAX_SCALE = 6;
/** Room for the labels of the top row. */
const MARGIN = 10;
/** A zoom level this little above the whole office's is not worth a step. */
const LEAST_STEP = 1.15;

function fitScale({ width, height }: Viewport): number {
  return Math.min(width / WORLD.width, (height - 2 * MARGIN) / WORLD.height);
}

/** Each is a whole number of the screen's pixels, so that the art's pixels are all the same size. */
export function zoomLevels(viewport: Viewport): number[] {
  const levels = [fitScale(viewport)];
  for (let pixels = 1; pixels / viewport.density <= MAX_SCALE; pixels++) {
    if (pixels / viewport.density >= (levels.at(-1) ?? 0) * LEAST_STEP)
      levels.push(pixels / viewport.density);
  }
  return levels;
}

/** The office never leaves the view, and is centred where it is smaller. */
export function viewOf(camera: Camera, viewport: Viewport): View {
  const scale = Math.max(camera?.scale ?? 0, fitScale(viewport));
  const corner = (middle: number, room: number, size: number): number => {
    const spare = room - size * scale;
    const at = spare > -1 ? spare / 2 : Math.min(Math.max(room / 2 - middle * scale, spare), MARGIN);
    return Math.round(at * viewport.density) / viewport.density;
  };
  return {
    scale,
    x: corner(camera?.x ?? 0, viewport.width, WORLD.width),
    y: corner(camera?.y ?? 0, viewport.height, WORLD.height),
  };
}

export function toArt({ x, y, scale }: View, point: Point): Point {
  return { x: (point.x - x) / scale, y: (point.y - y) / scale };
}

export function middleOf({ width, height }: Viewport): Point {
  return { x: width / 2, y: height / 2 };
}

/** Puts the point of the art that is at `from` at `to`, at the given scale. That is a pan, a zoom or a pinch. */
export function dragged(camera: Camera, viewport: Viewport, from: Point, to: Point, scale?: number): Camera {
  const view = viewOf(camera, viewport);
  const next = Math.min(scale ?? view.scale, MAX_SCALE);
  if (next <= fitScale(viewport)) return null;
  const [held, middle] = [toArt(view, from), middleOf(viewport)];
  return { x: held.x + (middle.x - to.x) / next, y: held.y + (middle.y - to.y) / next, scale: next };
}

/** `steps` levels in or out from the nearest one, about a point that stays where it is. */
export function zoomed(camera: Camera, viewport: Viewport, steps: number, about: Point): Camera {
  const levels = zoomLevels(viewport);
  const misses = levels.map((level) => Math.abs(Math.log(level / viewOf(camera, viewport).scale)));
  const index = Math.min(Math.max(misses.indexOf(Math.min(...misses)) + steps, 0), levels.length - 1);
  return dragged(camera, viewport, about, about, levels[index]);
}

/** Moves only as far as it takes to keep a point of the art in the middle half of the view. */
export function following(camera: Camera, viewport: Viewport, target: Point): Camera {
  const view = viewOf(camera, viewport);
  const at = { x: view.x + target.x * view.scale, y: view.y + target.y * view.scale };
  const kept = (value: number, room: number): number => Math.min(Math.max(value, room / 4), (room * 3) / 4);
  return dragged(camera, viewport, at, { x: kept(at.x, viewport.width), y: kept(at.y, viewport.height) });
}

/**
 * How to enlarge the canvas. Repeating pixels is exact at a whole scale, and looks it from two upwards. Between
 * one and two it would make every few lines twice as thick, so the art is drawn double and then reduced.
 */
export function sharpness({ scale }: View, { density }: Viewport): { resolution: number; smooth: boolean } {
  const pixels = Math.round(scale * density * 1000) / 1000;
  return { resolution: pixels > 1 && pixels < 2 ? 2 : 1, smooth: pixels < 2 && pixels !== 1 };
}
