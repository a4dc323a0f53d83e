// Floors, walls and all else that lies behind whatever stands or walks.
import { PALETTE } from "@/lib/pixels/palette";
import { compose, type Layer, paint, type Picture, pixelAt } from "@/lib/pixels/picture";
import { type Area, inPixels, TILE, WORLD } from "../map/grid";
import { type Floor, HALLS, type Room, ROOMS } from "../map/rooms";
import { boundsOf, doorwaysOf, WALL_ROWS } from "../map/walls";
import { rug } from "./comforts";
import { stretched } from "./craft";
import { HANGINGS } from "./hangings";
import { COPING, doorway, FLOORS, PARTITION, type Phase, SILL, WAINSCOT, WALLS, WINDOWS } from "./surfaces";

const THICKNESS = COPING.width;
/** Where things hang, from the top of the wall. */
const EYE_LEVEL = 16;

/** How far a sunbeam leans for each pixel down, how long it is, and its colour. */
const SUNBEAMS: Record<Phase, [lean: number, length: number, colour: number]> = {
  dawn: [-1, 40, 0xffd8b050],
  day: [0.5, 26, 0xfff4c848],
  dusk: [1, 44, 0xffb06058],
  night: [0.5, 18, 0xbde6ec24],
};

export function drawBackdrop(phase: Phase): Picture {
  const rooms = Object.values(ROOMS);
  return compose(
    [paint(WORLD.width, WORLD.height, () => 0)],
    ...HALLS.flatMap(floorOf),
    ...rooms.flatMap((room) => [...floorOf(room), ...northWallOf(room, phase), ...southWallOf(room)]),
    ...copings(rooms),
    ...rooms.flatMap(doorsOf),
  );
}

/** A pattern lines up with the map, so that it runs on from one area into the next. */
function covering(pattern: Picture, { x, y, width, height }: Area, top: number = 0): Layer {
  const at = (dx: number, dy: number): number =>
    pixelAt(pattern, (x + dx) % pattern.width, (y + dy - top) % pattern.height);
  return [paint(width, height, at), x, y];
}

const SHADE = paint(1, 1, () => PALETTE["~"]);

/** A side wall is thinner than its tile, so the floor runs on under half of that tile. */
function widened({ x, y, width, height }: Area): Area {
  return inPixels({ x: x - 0.5, y, width: width + 1, height });
}

function floorOf({ area, floor, rugs = [] }: Floor): Layer[] {
  const ground = widened(area);
  const px = (tiles: number): number => Math.round(tiles * TILE);
  return [
    covering(FLOORS[floor], ground),
    ...rugs.map(([weave, x, y, width, height]): Layer => [
      rug(weave, px(width), px(height)),
      px(area.x + x),
      px(area.y + y),
    ]),
    covering(SHADE, { ...ground, width: THICKNESS }),
  ];
}

function northWallOf({ area, wall, hangings, windows = [] }: Room, phase: Phase): Layer[] {
  const face = widened({ ...area, y: area.y - WALL_ROWS, height: WALL_ROWS });
  const foot = face.y + face.height;
  const hung = (picture: Picture, middle: number): Layer => [
    picture,
    Math.round((area.x + middle) * TILE - picture.width / 2),
    face.y + Math.max(Math.round(EYE_LEVEL - picture.height / 2), THICKNESS + 1),
  ];
  const [lean, length, colour] = SUNBEAMS[phase];
  const sunbeam = (middle: number): Layer => {
    const lit = (x: number, y: number): boolean =>
      Math.abs(Math.abs(x - length - 12 - Math.floor(y * lean)) - 6.5) < 6;
    return [
      paint(24 + 2 * length, length, (x, y) => (lit(x, y) ? colour : 0)),
      Math.round((area.x + middle) * TILE) - 12 - length,
      foot + 3,
    ];
  };
  return [
    covering(WALLS[wall], face),
    covering(
      WAINSCOT,
      { ...face, y: foot - WAINSCOT.height, height: WAINSCOT.height },
      foot - WAINSCOT.height,
    ),
    covering(SHADE, { ...face, height: THICKNESS + 2 }),
    covering(SHADE, { ...face, y: foot, height: 3 }),
    ...hangings.map(([name, middle]) => hung(HANGINGS[name], middle)),
    ...windows.flatMap((middle) => [hung(WINDOWS[phase], middle), within(widened(area), sunbeam(middle))]),
  ];
}

function within({ x: left, width }: Area, [picture, x = 0, y]: Layer): Layer {
  return [paint(width, picture.height, (dx, dy) => pixelAt(picture, left + dx - x, dy)), left, y];
}

function southWallOf({ area, doors }: Room): Layer[] {
  const row = widened({ ...area, y: area.y + area.height, height: 1 });
  const face = {
    ...row,
    x: row.x - THICKNESS / 2,
    width: row.width + THICKNESS,
    y: row.y + THICKNESS,
    height: TILE - THICKNESS,
  };
  // The rooms of the last row have the outside wall behind them, and no door in it.
  if (doors.south === undefined)
    return [covering(WALLS.brick, face), covering(SHADE, { ...face, height: 2 })];
  return [covering(PARTITION, face, face.y), covering(SHADE, { ...row, y: row.y + TILE, height: 3 })];
}

/** All the outlines go down before any top, so that walls which meet are joined. */
function copings(rooms: Room[]): Layer[] {
  const outlines = [
    ...rooms.map(({ area }) => inPixels(boundsOf(area))),
    { x: TILE / 2, y: 0, width: WORLD.width - TILE, height: WORLD.height - TILE },
  ];
  const walls = outlines.flatMap(({ x: middle, y, width, height }) => {
    const x = middle - THICKNESS / 2;
    return [
      { x, y, width: width + THICKNESS, height: THICKNESS },
      { x, y: y + height, width: width + THICKNESS, height: THICKNESS },
      { x, y, width: THICKNESS, height: height + THICKNESS },
      { x: x + width, y, width: THICKNESS, height: height + THICKNESS },
    ];
  });
  return [0, 1, 2].flatMap((inset) =>
    walls.map(({ x, y, width, height }): Layer => {
      const top = stretched(COPING, width, height, 2);
      const inner = paint(width - 2 * inset, height - 2 * inset, (dx, dy) =>
        pixelAt(top, dx + inset, dy + inset),
      );
      return [inner, x + inset, y + inset];
    }),
  );
}

function doorsOf(room: Room): Layer[] {
  return doorwaysOf(room).flatMap((tiles): Layer[] => {
    const gap = inPixels(tiles);
    const sill = gap.y + gap.height - SILL.height;
    const [inside, outside] = [FLOORS[room.floor], FLOORS.hall];
    const [above, below] = tiles.y < room.area.y ? [outside, inside] : [inside, outside];
    return [
      covering(above, gap),
      covering(below, { ...gap, y: sill, height: SILL.height + 3 }),
      covering(SILL, { ...gap, y: sill, height: SILL.height }, sill),
      [doorway(gap.height + 1), gap.x - 2, gap.y],
    ];
  });
}
