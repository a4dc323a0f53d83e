// Floors, walls, doors and windows.
import { type Inks, mix, PALETTE } from "@/lib/pixels/palette";
import { compose, draw, outlined, type Picture } from "@/lib/pixels/picture";
import { hanging, mirrored, stretched, thing } from "./craft";

/** C is the colour itself, B a little lighter, D and E darker, and F the second colour of a pattern. */
function shades(C: number, F: number = C): Inks {
  const darker = (share: number): number => mix(C, 0x3a1c3aff, share);
  return { B: mix(C, PALETTE.w, 0.13), C, D: darker(0.09), E: darker(0.19), F };
}

const BOARDS = `
  CCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCDCCCCCCCCCCCCCCCCCCC
  CCCCCCCCCCCCCCCDDDDDDCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCC
  CCCCCCDDDDDDDCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCC
  CCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCC
  DDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDD
  BBBBBBBBBBBBDBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBB
  BBBBBBBBBBBBEBBBBBBBBBBBBBBBBBCCCCCBBBBBBBBBBBBBBBBBBBBBBBBBBBBB
  BBBBBCCCCBBBEBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBB
  BBBBBBBBBBBBEBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBB
  DDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDD
  CCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCDCCCCC
  CDDDDDDDCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCC
  CCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCDDDDDDCCCCCCCCCCCCCCCCCECCCCC
  CCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCC
  DDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDD
  CCCCCCCCCCCCCCCCCCCCCCCCCCCCDCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCC
  CCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCDDDDCCCCCCCCC
  CCCCCCCCCCCCCCDDDDDDDDCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCC
  CCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCC
  DDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDD`;

const PARQUET = `
  BBBBBBBEBCCEBCCE
  CCCCCCCEBCDEBCCE
  CCDDCCCEBCDEBCCE
  EEEEEEEEBCCEBCCE
  BBBBBBBEBCCEBDCE
  CCCCDDCEBCCEBDCE
  CCCCCCCEBCCEBCCE
  EEEEEEEEEEEEEEEE
  BCCEBCCEBBBBBBBE
  BCCEBCDECCCCCCCE
  BDCEBCDECCCDDCCE
  BDCEBCCEEEEEEEEE
  BCCEBCCEBBBBBBBE
  BCCEBCCECDDCCCCE
  BCCEBCCECCCCCCCE
  EEEEEEEEEEEEEEEE`;

const CARPET = `
  CCCCCCCCDDDDDDDD
  CBCCCBCCDCDDDCDD
  CCCCCCCCDDDDDDDD
  CCCBCCCBDDDCDDDC
  CCCCCCCCDDDDDDDD
  CBCCCBCCDCDDDCDD
  CCCCCCCCDDDDDDDD
  CCCBCCCBDDDCDDDC
  DDDDDDDDCCCCCCCC
  DCDDDCDDCBCCCBCC
  DDDDDDDDCCCCCCCC
  DDDCDDDCCCCBCCCB
  DDDDDDDDCCCCCCCC
  DCDDDCDDCBCCCBCC
  DDDDDDDDCCCCCCCC
  DDDCDDDCCCCBCCCB`;

const LOZENGES = `
  DCCCCCCCCCCCCCCD
  CDCCCCCBBCCCCCDC
  CCDCCCCCCCCCCDCC
  CCCDCCCCCCCCDCCC
  CCCCDCCCCCCDCCCC
  CCCCCDCCCCDCCCCC
  CCCCCCDCCDCCCCCC
  BCCCCCCFFCCCCCCB
  BCCCCCCFFCCCCCCB
  CCCCCCDCCDCCCCCC
  CCCCCDCCCCDCCCCC
  CCCCDCCCCCCDCCCC
  CCCDCCCCCCCCDCCC
  CCDCCCCCCCCCCDCC
  CDCCCCCBBCCCCCDC
  DCCCCCCCCCCCCCCD`;

const CHEQUERS = `
  BBBBBBBDFFFFFFFD
  BCCCCCCDFFFFFFFD
  BCCCCCCDFFFFFFFD
  BCCCCCCDFFFFFFFD
  BCCCCCCDFFFFFFFD
  BCCCCCCDFFFFFFFD
  BCCCCCCDFFFFFFFD
  DDDDDDDDDDDDDDDD
  FFFFFFFDBBBBBBBD
  FFFFFFFDBCCCCCCD
  FFFFFFFDBCCCCCCD
  FFFFFFFDBCCCCCCD
  FFFFFFFDBCCCCCCD
  FFFFFFFDBCCCCCCD
  FFFFFFFDBCCCCCCD
  DDDDDDDDDDDDDDDD`;

const PLATES = `
  BBBBBBBBBBBBBBBE
  BECCCCCCCCCCCEDE
  BCCCCCCCCCCCCCDE
  BCCCBCCCCCCBCCDE
  BCCCCBCCCCBCCCDE
  BCCCCDCCCCDCCCDE
  BCCCCCCCCCCCCCDE
  BCCCCCCBBCCCCCDE
  BCCCCCCDDCCCCCDE
  BCCCCCCCCCCCCCDE
  BCCCCBCCCCBCCCDE
  BCCCBDCCCCDBCCDE
  BCCCDCCCCCCDCCDE
  BECCCCCCCCCCCEDE
  BDDDDDDDDDDDDDDE
  EEEEEEEEEEEEEEEE`;

export const FLOORS = {
  hall: draw(BOARDS, shades(0xdfb683ff)),
  walnut: draw(PARQUET, shades(0xa06c48ff)),
  oak: draw(BOARDS, shades(0xa87450ff)),
  marble: draw(CHEQUERS, shades(0xeedfc4ff, 0xd3a892ff)),
  laboratory: draw(CHEQUERS, shades(0xdfe6d8ff, 0xb2d0c2ff)),
  blue: draw(CARPET, shades(0x6f8fb0ff)),
  slate: draw(CARPET, shades(0x6b8a8cff)),
  rose: draw(CARPET, shades(0xc98a8cff)),
  violet: draw(CARPET, shades(0x8c7fabff)),
  green: draw(LOZENGES, shades(0x68966cff, 0xb8b574ff)),
  moss: draw(CARPET, shades(0x9dab6eff)),
  boardroom: draw(PARQUET, shades(0xb98558ff)),
  iron: draw(PLATES, shades(0x94878aff)),
  raised: draw(PLATES, shades(0x7d8aa3ff)),
};

const PAPER = { striped: `BCCCDCCC`, plain: `C`, dotted: `CCCCCCCC CBCCCCCC CCCCCCCC CCCCCBCC` };
const BRICKS = `BBBBBBBE CCCCCCCE CCCDCCCE EEEEEEEE BBBEBBBB CCCECCCC DCCECCCD EEEEEEEE`;
const PANELS = `BCCCCCCCCCCCCCDE BCCCCCCCCCCCCCDE BCDCCCCCCCCCDCDE BCCCCCCCCCCCCCDE BCCCCCCCCCCCCCDE BCCCCCCCCCCCCCDE`;

export const WALLS = {
  cream: draw(PAPER.plain, shades(0xf0dcb8ff)),
  claret: draw(PAPER.striped, shades(0x9c4a52ff)),
  peach: draw(PAPER.dotted, shades(0xeec39aff)),
  sky: draw(PAPER.striped, shades(0xbdd3d6ff)),
  mint: draw(PAPER.striped, shades(0xc6d8b0ff)),
  teal: draw(PAPER.striped, shades(0x4f8580ff)),
  lilac: draw(PAPER.dotted, shades(0xcdbdd8ff)),
  butter: draw(PAPER.dotted, shades(0xf2d98cff)),
  forest: draw(PAPER.striped, shades(0x5c7d5aff)),
  whiteBrick: draw(BRICKS, shades(0xeee0d0ff)),
  brick: draw(BRICKS, shades(0xb5674eff)),
  steel: draw(PANELS, shades(0x9aa5b5ff)),
  navy: draw(PANELS, shades(0x55628aff)),
};

export const WAINSCOT = draw(`
  dddddddd
  bbbbbbbb
  cccccccb
  cbbbbbcb
  cccccccb
  aaaaaaaa`);

/** The top of a wall, as seen from above. */
export const COPING = draw(`
  kkkkkk
  kbbbbk
  kbaaKk
  kbaaKk
  kKKKKk
  kkkkkk`);

/** The low wall between a room and the hall, glazed above its panels. */
export const PARTITION = draw(`
  aaaaaaaaaaaaaaaa
  cbnnnownnnnnnnnb
  cbooownoooooooob
  cboowooooowoooob
  dddddddddddddddd
  bbbbbbbbbbbbbbbb
  cccccccbcccccccb
  cbbbbbcbcbbbbbcb
  cccccccbcccccccb
  aaaaaaaaaaaaaaaa`);

const DOOR_LEAF = draw(`
  kdbkk...
  kdbkdkk.
  kdbkddck
  kdbkoock
  kdbkowck
  kdbkwock
  kdbkonck
  kdbknnck
  kdbkddck
  kdbkdcck
  kdbkdcyk
  kdbkdcck
  kdbkdcck
  kdbkdcck
  kdbkccbk
  kdbkkbbk
  kbak.kkk`);

/** A pair of open doors, two tiles wide. */
export function doorway(height: number): Picture {
  const leaf = stretched(DOOR_LEAF, DOOR_LEAF.width, height, 8);
  return mirrored(compose([leaf], [draw("."), 17]));
}

export const SILL = draw(`b d c b`);

const WINDOW = outlined(
  mirrored(
    draw(`
      wwwwwwwwwwwww
      w55555555555w
      w...........w
      w...........w
      w...........w
      w...........w
      w...........w
      w...........w
      w...........w
      w...........w
      w...........w
      w...........w
      w...........w
      wwwwwwwwwwwww
      4444444444444`),
  ),
  PALETTE.K,
);

/** A to D is the sky from the top down, M the sun or the moon, E and F the town, and L its windows. */
const VIEW = `
  AAAAAAAAAAAAAAAAAAAAAAAA
  AAAXAAAAAAAAAAAAAAMMAAAX
  ABABABAWWWABABABAMMMMBAB
  BBBBBWWWWWWBBBXBBMMMMBBB
  BBBBBBBBBBBBBBBBBBMMBBBB
  BCBCBCBCBCBCBCEEBCBCBCBC
  CCEEECCCCCCCCCEECCCCCCCC
  CCELECCCFFCCCEEEECCCFFFC
  DDEEEDDDFFDDDELEEDDDFLFD
  FDELEEDFFLFDDEEELEFFFFFD
  FFEEEEFFFFFFFELEEEFLFFLF`;

const sky = (A: number, B: number, C: number, D: number, rest: Inks): Picture =>
  hanging(
    compose(
      [WINDOW],
      [draw(VIEW, { A, B, C, D, X: A, ...rest }), 2, 3],
      [draw("w w w w w w w w w w w"), 13, 3],
    ),
  );

const { l, o, s, v, w, x, y, p, n } = PALETTE;

export const WINDOWS = {
  dawn: sky(0x9fa8d8ff, x, 0xf8c8a8ff, PALETTE.f, { M: w, W: w, E: v, F: 0xb790b8ff, L: y }),
  day: sky(n, 0x8fc8e4ff, 0xa8d8ecff, o, { M: y, W: w, E: 0x7f9cbcff, F: 0x9ab8ccff, L: o }),
  dusk: sky(p, 0xb85c78ff, s, y, { M: PALETTE.f, W: x, E: PALETTE.K, F: p, L: y }),
  night: sky(0x1c2044ff, 0x242c58ff, l, 0x3c4c80ff, { M: w, W: l, X: w, E: 0x171830ff, F: 0x1f2240ff, L: y }),
};
export type Phase = keyof typeof WINDOWS;

/** Over the owner's head. */
export const MARKER = thing(`ywyyyyz .yyyyz. ..yyz.. ...z...`);
