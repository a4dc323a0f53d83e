import { compose, type Layer, type Picture } from "@/lib/pixels/picture";
import type { Point } from "../map/grid";

const WIDTH = 1024;

export interface Atlas {
  sheet: Picture;
  places: Map<Picture, Point>;
}

/** Packs the pictures in rows, the tallest first, a pixel apart. */
export function packAtlas(pictures: Iterable<Picture>): Atlas {
  const places = new Map<Picture, Point>();
  let [x, y, bottom] = [0, 0, 0];
  for (const picture of [...new Set(pictures)].sort((a, b) => b.height - a.height)) {
    if (x + picture.width > WIDTH) [x, y] = [0, bottom + 1];
    places.set(picture, { x, y });
    x += picture.width + 1;
    bottom = Math.max(bottom, y + picture.height);
  }
  return { sheet: compose(...[...places].map(([picture, at]): Layer => [picture, at.x, at.y])), places };
}
