// Where people sit, and what lies in front of them.
import { type Inks, PALETTE } from "@/lib/pixels/palette";
import { compose, draw, flipped, type Layer, outlined, type Picture } from "@/lib/pixels/picture";
import { mirrored, standing, stretched, thing, trinket } from "./craft";

const DESK = `
  eeeeeeeeeeeeeeeeeeeeeeeeeeeeee
  eeeeeeeeeeeeeeeeeeeeeeeeeeeeee
  eeeeeeddddeeeeeeeeeeeeeeeeeeee
  eeeeeeeeeeeeeeeeeeeeeddddeeeee
  eeeeeeeeeeeeeeeeeeeeeeeeeeeeee
  eedddeeeeeeeeeeeddddeeeeeeeeee
  eeeeeeeeeeeeeeeeeeeeeeeeeeeeee
  ffffffffffffffffffffffffffffff
  cccccccccccccccccccccccccccccc
  cbaaaaaaaaaaaaaaaaaabbbbbbbbbb
  cbbbbbbbbbbbbbbbbbbacdddffdddc
  cbbbbbbbbbbbbbbbbbbabbbbbbbbbb
  cb.................acdddffdddc
  cb.................acccccccccc`;

const DARK_WOOD: Inks = {
  f: PALETTE.d,
  e: PALETTE.c,
  d: PALETTE.b,
  c: PALETTE.b,
  b: PALETTE.a,
  a: PALETTE.K,
};

const MONITOR = `
  222222222222
  2llllllllll2
  2llllllllll2
  2llllllllll2
  2llllllllll2
  2llllllllll2
  2llllllllll2
  2llllllllll2
  111111111111
  .....22.....
  ...333333...`;

/** At rest, and then as the code scrolls by. */
const SCREENS = [
  `
  mmmmmmmmnm
  mmmmmmmnmm
  moooomnmmm
  mo55ommmmm
  moooommmmm
  mmmmmmmmmm
  llllllllll`,
  `
  kkkkkkkkkk
  kjjjkyykkk
  kkkoooookk
  kkksskjjjk
  kjjkkkkkkk
  kkkwkkkkkk
  kkkkkkkkkk`,
  `
  kkkkkkkkkk
  kkksskjjjk
  kjjkkkkkkk
  kkkyyykook
  kkkoookkkk
  kjjjjkwkkk
  kkkkkkkkkk`,
];

const KEYBOARD = draw(`
  2222222222
  2545454542
  2454545452
  1111111111`);

export const MUG = trinket(`
  wbbw.
  wwww5
  5555.`);

export const PAPERS = trinket(`
  wwwww
  w444w
  wwwww
  55555`);

const TRINKETS = [
  MUG,
  trinket(`rbbr. rrrrq qqqq.`),
  PAPERS,
  trinket(`.i.h ihi. .hh. sssr .rr.`),
  trinket(`.yy.. .yks. yyyy. zyyz.`),
  trinket(`mmmmm wwwwl rrrrr wwwwq`),
];

function desk(inks: Inks, ...things: Layer[]): Picture[] {
  return SCREENS.map((screen) =>
    standing(
      compose(
        [thing(DESK, inks)],
        [KEYBOARD, 4, 3],
        [thing(MONITOR), 17, -7],
        [draw(screen), 19, -5],
        ...things,
      ),
    ),
  );
}

/** Each desk at rest, and then the frames of one that is being worked at. */
export const DESKS = TRINKETS.map((small) => desk({}, [small, 13, 9 - small.height]));

export const OWNERS_DESK = desk(DARK_WOOD, [thing(`yyyyyyy zbbbbbz`), 5, 8]);

const SMALL_DESK = thing(`
  eeeeeeeeeeeeee
  eeeeeeeeeeeeee
  eeeeeeeeeeeeee
  eeeeeeeeeeeeee
  eeeeeeeeeeeeee
  eeeeeeeeeeeeee
  edddeeeeeeeeee
  ffffffffffffff
  cccccccccccccc
  cbaaaaaaaaaabc
  cbbbbbbbbbbbbc
  cbbbbbbbbbbbbc
  cb..........bc
  cb..........bc`);

const LAPTOP = `
  44444444
  444ww444
  444ww444
  44444444
  33333333`;

/** Two of these take the place of one desk in a full room. */
export const HALF_DESK = [PALETTE.w, PALETTE.j, PALETTE.y].map((w) =>
  standing(compose([SMALL_DESK], [thing(LAPTOP, { w }), 3, 3])),
);

const CHAIR = `
  ..CCCC
  .CBBBB
  CBBCCC
  CBCCCC
  CBCCCC
  CBCCCC
  CCCCCC
  DCCCCC
  1DDDDD
  1BBBBB
  1CCCCC
  .DDDDD`;

const STEEL: Inks = { B: PALETTE[3], C: PALETTE[2], D: PALETTE[1] };
const LEATHER: Inks = { B: PALETTE.s, C: PALETTE.r, D: PALETTE.q };
const FELT: Inks = { B: PALETTE.n, C: PALETTE.m, D: PALETTE.l };

export const DESK_CHAIR = outlined(mirrored(draw(CHAIR, STEEL)));
export const OWNERS_CHAIR = outlined(stretched(mirrored(draw(CHAIR, LEATHER)), 16, 18, 4));

const SIDE_CHAIR = standing(
  thing(
    `
    BC..........
    BC..........
    BC..........
    BC..........
    BC..........
    BC..........
    BCBBBBBBBB..
    CCCCCCCCCC..
    DDDDDDDDDD..
    .b......b...
    .b......b...`,
    FELT,
  ),
);

/** By the way that whoever sits on it faces. */
export const MEETING_CHAIRS = {
  down: outlined(mirrored(draw(CHAIR, FELT))),
  up: standing(
    outlined(
      mirrored(
        draw(
          `
          .BBBBB
          BCCCCC
          BCCCCC
          BCCCCC
          DDDDDD
          .b....
          .b....`,
          FELT,
        ),
      ),
    ),
  ),
  right: SIDE_CHAIR,
  left: flipped(SIDE_CHAIR),
};

const TABLE = draw(`
  ...eeeeeeeeeeeeeeeeeeeeeeeeeeee...
  .eeddddddddddddddddddddddddddddee.
  .eddddddddddddddddddddddddddddddd.
  eddddccccccccccccccccccccccccddddd
  edddcddddddddddddddddddddddddcdddd
  edddcddddeeeeeeddddddddddddddcdddd
  edddcddddddddddddddddddddddddcdddd
  edddcddddddddddddddddddddddddcdddd
  edddcddddddddddddddeeeeddddddcdddd
  edddcddddddddddddddddddddddddcdddd
  edddcddddddddddddddddddddddddcdddd
  edddcddddddddddddddddddddddddcdddd
  edddcddddddeeedddddddddddddddcdddd
  edddcddddddddddddddddddddddddcdddd
  edddcddddddddddddddddddddddddcdddd
  edddcddddddddddddddddeeeeedddcdddd
  edddcddddddddddddddddddddddddcdddd
  edddcddddddddddddddddddddddddcdddd
  edddcddddddddddddddddddddddddcdddd
  eddddccccccccccccccccccccccccddddd
  dddddddddddddddddddddddddddddddddd
  bddddddddddddddddddddddddddddddddb
  beeddddddddddddddddddddddddddddeeb
  .bbeeeeeeeeeeeeeeeeeeeeeeeeeeeebb.
  .bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb.
  ...aaaaaaaaaaaaaaaaaaaaaaaaaaaa...
  ...ba........................ba...
  ...ba........................ba...
  ...ba........................ba...`);

const JUG = trinket(`
  oooo.
  o*oo5
  nnnn5
  nwnn.
  mmmm.`);

const FRUIT = trinket(`
  ..r.h..
  .rsyii.
  5555555
  .44444.`);

const SPEAKERPHONE = thing(`
  ..222..
  .22i22.
  2212122
  11...11`);

export const MEETING_TABLE = standing(
  compose(
    [outlined(stretched(TABLE, 142, TABLE.height, 5))],
    [PAPERS, 12, 7],
    [MUG, 24, 14],
    [thing(LAPTOP), 35, 6],
    [JUG, 52, 9],
    [SPEAKERPHONE, 67, 11],
    [PAPERS, 82, 6],
    [FRUIT, 93, 12],
    [MUG, 110, 6],
    [PAPERS, 122, 13],
  ),
);
