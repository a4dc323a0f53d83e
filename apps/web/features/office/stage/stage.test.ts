import { expect, test } from "vitest";
import { faceUrl } from "@/lib/pixels/face";
import { pixelAt } from "@/lib/pixels/picture";
import { COMFORTS } from "../art/comforts";
import { posesOf } from "../art/people";
import { TRADES } from "../art/trades";
import { tilesOf, WORLD } from "../map/grid";
import { packAtlas } from "./atlas";
import { dragged, following, middleOf, sharpness, toArt, viewOf, zoomed, zoomLevels } from "./camera";
import { damageBetween } from "./damage";

const DESKTOP = { width: 1020, height: 700, density: 1 };
const PHONE = { width: 358, height: 247, density: 3 };

test("the atlas holds each picture once, pixel for pixel", () => {
  const pictures = [...Object.values(COMFORTS), ...Object.values(TRADES), ...posesOf("owner").walk.left];
  const { sheet, places } = packAtlas([...pictures, ...pictures]);
  expect(places.size).toBe(pictures.length);
  for (const [picture, at] of places) {
    const packed = tilesOf({ ...picture, ...at }).map(({ x, y }) => pixelAt(sheet, x, y));
    expect(packed).toEqual([...picture.pixels]);
  }
});

test("hires look unlike each other, and all of someone's poses are one size", () => {
  const ids = Array.from({ length: 60 }, (_, i) => `hire-${i}`);
  expect(new Set(ids.map(faceUrl)).size).toBe(60);
  const { stand, walk, sit, type, wait } = posesOf("brand-lead");
  const poses = [...Object.values(stand), ...Object.values(walk), ...Object.values(sit), type, wait].flat();
  expect(new Set(poses.map(({ width, height }) => `${width}x${height}`))).toEqual(new Set(["16x26"]));
});

test.each([DESKTOP, PHONE])(
  "the first view is the whole office, and each closer one has whole pixels",
  (viewport) => {
    const { x, y, scale } = viewOf(null, viewport);
    expect(Math.min(x, y)).toBeGreaterThanOrEqual(0);
    expect(x + WORLD.width * scale).toBeLessThanOrEqual(viewport.width + 0.5);
    expect(y + WORLD.height * scale).toBeLessThanOrEqual(viewport.height);
    for (const level of zoomLevels(viewport).slice(1)) {
      expect(Number.isInteger(level * viewport.density)).toBe(true);
      expect(sharpness({ scale: level }, viewport)).toEqual({ resolution: 1, smooth: false });
    }
    expect(sharpness({ scale }, viewport)).toEqual({ resolution: 2, smooth: true });
  },
);

test("a zoom keeps the point under the pointer, and a drag cannot lose the office", () => {
  const pointer = { x: 600, y: 300 };
  const camera = zoomed(null, DESKTOP, 2, pointer);
  const [before, after] = [null, camera].map((one) => toArt(viewOf(one, DESKTOP), pointer));
  expect(camera.scale).toBe(3);
  expect(Math.hypot(after.x - before.x, after.y - before.y)).toBeLessThan(0.5);

  const far = dragged(camera, DESKTOP, pointer, { x: -9000, y: -9000 });
  expect(toArt(viewOf(far, DESKTOP), { x: 1020, y: 700 })).toEqual({ x: WORLD.width, y: WORLD.height });
  expect(zoomed(far, DESKTOP, -Infinity, pointer)).toBeNull();
});

test("the camera follows the owner only out of the middle of the view", () => {
  const camera = { x: 440, y: 256, scale: 3 };
  expect(following(camera, DESKTOP, { x: 460, y: 250 })).toEqual(camera);
  const view = viewOf(following(camera, DESKTOP, { x: 600, y: 256 }), DESKTOP);
  expect(view.x + 600 * 3).toBe(middleOf(DESKTOP).x * 1.5);
});

test("a frame is painted again only where something was or now is", () => {
  const [fig, palm] = [
    { width: 10, height: 20 },
    { width: 10, height: 20 },
  ];
  const at = (key, x, picture = fig) => ({ key, x, y: 5, depth: 0, picture });
  const before = [at("stays", 0), at("moves", 100), at("changes", 200), at("goes", 300)];
  const after = [at("stays", 0), at("moves", 103), at("changes", 200, palm), at("comes", 400)];
  expect(damageBetween(before, before)).toEqual([]);
  expect(damageBetween(before, after).map(({ x, width }) => [x, width])).toEqual([
    [100, 13],
    [200, 10],
    [300, 10],
    [400, 10],
  ]);
  const crowd = Array.from({ length: 20 }, (_, i) => at(`${i}`, i * 10));
  expect(damageBetween([], crowd)).toEqual([{ x: 0, y: 5, width: 200, height: 20 }]);
});
