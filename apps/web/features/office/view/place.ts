import type { CSSProperties } from "react";
import { type Area, WORLD } from "../map/grid";

/** An area of the art, as shares of the whole, so that it holds at every zoom. */
export function placed({ x, y, width, height }: Area): CSSProperties {
  const [across, down] = [
    (n: number) => `${(100 * n) / WORLD.width}%`,
    (n: number) => `${(100 * n) / WORLD.height}%`,
  ];
  return { position: "absolute", left: across(x), top: down(y), width: across(width), height: down(height) };
}
