// Bodies and their poses. The heads, which the board's avatars share, are in lib/pixels.
import { figureOf, type View } from "@/lib/pixels/looks";
import { compose, draw, flipped, type Layer, outlined, paint, type Picture } from "@/lib/pixels/picture";
import type { Facing } from "../map/grid";

const NECK = 13;

/** Standing, and in mid-stride. The other stride is the mirror image. */
const FRONT = [
  `
    ....CCCCCC....
    ...CCCCCCCC...
    ..CDCCCCCCDC..
    ..CDCCCCCCDC..
    ..SDCCCCCCDS..
    ....111111....
    ....111111....
    ....11..11....
    ....aa..aa....`,
  `
    ....CCCCCC....
    ...CCCCCCCC...
    ..CDCCCCCCDC..
    ..SDCCCCCCDC..
    ...DCCCCCCDC..
    ....111111.S..
    ....11.aa.....
    ....11........
    ....aa........`,
] as const;

const SIDE = [
  `
    .....CCCC.....
    ....CCCCCC....
    ....CDCCDC....
    ....CDCCDC....
    ....CDSSDC....
    .....1111.....
    .....1111.....
    .....111......
    .....aaaa.....`,
  `
    .....CCCC.....
    ....CCCCCC....
    ....CCDCCD....
    ....CCCDCCS...
    ....CCCCDSS...
    ....111111....
    ...111..11....
    ..a11...11a...
    ..aa....aa....`,
  `
    .....CCCC.....
    ....CCCCCC....
    ...CCDCCCC....
    ..SCDCCCCC....
    ..SSCCCCCC....
    ....111111....
    ...111..11....
    ..a11...11a...
    ..aa....aa....`,
] as const;

/** A desk, or the back of a chair, hides the rest. */
const SEATED = `
    ....CCCCCC....
    ...CCCCCCCC...
    ..CDCCCCCCDC..
    ..CDCCCCCCDC..
    ..CDCCCCCCDC..`;

const HANDS_AT_REST = `
    ..............
    ..............
    ..CC......CC..
    ...CSS..SSC...`;

const HANDS_TYPING = `
    ...SS.........
    ..CSS.........
    ..........CC..
    .........SSC..
    .........SS...`;

const SEATED_SIDE = `
    .....CCCC.....
    ....CCCCCC....
    ....CDCCCCCSS.
    ....CCDDDDD...
    ....C1111111..
    .....1111111..
    ..........11..
    ..........aaa.`;

const FOLDER = `
    ..wwwww.
    SrrrrrwS
    SrfffrwS
    .rrrrrq.
    .qqqqqq.`;

const SHADOW = draw(`
    ..~~~~~~~~..
    ~~~~~~~~~~~~
    ~~~~~~~~~~~~
    ..~~~~~~~~..`);

/** Every pose has this size, with the feet in the same place. */
const BLANK = paint(16, 26, () => 0);

export interface Poses {
  stand: Record<Facing, Picture>;
  walk: Record<Facing, Picture[]>;
  sit: Record<Facing, Picture>;
  type: Picture[];
  /** With a folder for the owner. */
  wait: Picture;
}

const known = new Map<string, Poses>();

export function posesOf(id: string): Poses {
  const poses = known.get(id) ?? drawPoses(id);
  known.set(id, poses);
  return poses;
}

function drawPoses(id: string): Poses {
  const figure = figureOf(id);
  const part = (drawing: string): Picture => draw(drawing, figure.inks);
  const pose = (view: View, bob: number, body: Picture, ...above: Layer[]): Picture =>
    outlined(
      compose(
        [paint(14, 22, () => 0)],
        [body, 0, NECK],
        ...(view === "front" ? [[figure.outfit, 0, NECK] satisfies Layer] : []),
        [figure.head(view), 0, bob],
        ...above,
      ),
    );
  const seated = (picture: Picture): Picture => compose([BLANK], [picture]);
  const upright = (picture: Picture): Picture => compose([BLANK], [SHADOW, 2, 21], [picture]);
  const gait = (view: View, still: string, one: Picture, other: Picture): Picture[] =>
    [one, part(still), other, part(still)].map((body, i) => upright(pose(view, 1 - (i % 2), body)));
  const atDesk = (hands: Picture, bob: number): Picture =>
    seated(pose("front", bob, part(SEATED), [hands, 0, NECK + 2]));

  const stride = [FRONT[0], part(FRONT[1]), flipped(part(FRONT[1]))] as const;
  const right = gait("side", SIDE[0], part(SIDE[1]), part(SIDE[2]));
  const sitRight = seated(pose("side", 0, part(SEATED_SIDE)));
  const standRight = upright(pose("side", 0, part(SIDE[0])));
  return {
    stand: {
      down: upright(pose("front", 0, part(FRONT[0]))),
      up: upright(pose("back", 0, part(FRONT[0]))),
      right: standRight,
      left: flipped(standRight),
    },
    walk: { down: gait("front", ...stride), up: gait("back", ...stride), right, left: right.map(flipped) },
    sit: {
      down: atDesk(part(HANDS_AT_REST), 0),
      up: seated(pose("back", 0, part(SEATED))),
      right: sitRight,
      left: flipped(sitRight),
    },
    type: [atDesk(part(HANDS_TYPING), 0), atDesk(flipped(part(HANDS_TYPING)), 1)],
    wait: upright(pose("front", 0, part(FRONT[0]), [part(FOLDER), 3, NECK + 1])),
  };
}
