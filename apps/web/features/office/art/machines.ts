// What shows the company's state: a machine for each job, and the racks.
import { type Inks, PALETTE } from "@/lib/pixels/palette";
import { compose, draw, type Layer, outlined, paint, type Picture } from "@/lib/pixels/picture";
import { TILE } from "../map/grid";
import { standing, stretched, thing } from "./craft";

const { h, i, j, k, m, n, o, q, r, s, t, u, w, y, z, c } = PALETTE;
const [dark, slate, grey, silver] = [PALETTE[1], PALETTE[2], PALETTE[3], PALETTE[4]];

/** B, C and D are the casing, L the lamp and W the small screen. The face differs too, so that colour is not the only sign. */
const CASINGS = {
  ok: { B: i, C: u, D: t, L: j, W: u },
  running: { B: o, C: n, D: m, L: w, W: m },
  failing: { B: s, C: r, D: q, L: y, W: r },
  late: { B: y, C: z, D: c, L: w, W: z },
  new: { B: w, C: PALETTE[5], D: silver, L: grey, W: silver },
  paused: { B: grey, C: slate, D: dark, L: dark, W: dark },
} satisfies Record<string, Inks>;
export type MachineState = keyof typeof CASINGS;

const LARGE = `
  .........43...
  ..LL.....32...
  ..LL.....32...
  .BBBBBBBBBBBB.
  BBBBBBBBBBBBBC
  CCCCCCCCCCCCCD
  CkkkkkkkkkkCCD
  CkkkkkkkkkkCyD
  CkkkkkkkkkkCzD
  CkkkkkkkkkkCCD
  CkkkkkkkkkkCCD
  CBBBBBBBBBBCCD
  CCCCCCCCCCCCCD
  CDCDCDCCwwCCCD
  DDDDDDDDDDDDDD
  .11........11.`;

const SMALL = `
  .LL.3.
  BBBBBC
  CWWWWD
  CWWWWD
  CWWWWD
  CCCCCD
  DDDDDD`;

/** For the large machine and for the small one. */
const FACES: Record<MachineState, [large: string, small: string][]> = {
  ok: [[`.L....L. ........ .L....L. ..LLLL..`, `k..k .... .kk.`]],
  running: [
    [`........ LL.LL... LL.LL... ........`, `L... LL.. L...`],
    [`........ ...LL.LL ...LL.LL ........`, `..L. ..LL ..L.`],
  ],
  failing: [[`L.L..L.L .L....L. L.L..L.L ...LL...`, `L..L .LL. L..L`]],
  late: [[`...LL... ...LL... ........ ...LL...`, `.LL. .... .LL.`]],
  new: [[`........ ........ .L.LL.L. ........`, `.... 2..2 ....`]],
  paused: [[`..3..3.. ..3..3.. ..3..3.. ........`, `3..3 3..3 3..3`]],
};

/** The first frame is the one that it rests on. */
const SMOKE = [
  `
  ...344..
  ..34443.
  .233332.
  ..2222..
  .33.....
  2332....
  .22.....
  ..2.....`,
  `
  .....3..
  ..33....
  .3443...
  233332..
  .2222...
  ...33...
  ..232...
  ..2.....`,
].map((puff) => thing(puff));

const WISPS = [`..55. .5554 .443. ..3..`, `.55.. 5554. .44.. ..3..`].map((puff) => draw(puff));

function machines(size: 0 | 1): Record<MachineState, Picture[]> {
  const frames = (state: MachineState): Picture[] => {
    const bodies = FACES[state].map((faces) => {
      const body = compose(
        [thing(size ? SMALL : LARGE, CASINGS[state])],
        [draw(faces[size], CASINGS[state]), size ? 2 : 3, size ? 3 : 8],
      );
      return size ? body : standing(body);
    });
    if (state !== "failing") return bodies;
    return bodies.flatMap((body) =>
      (size ? WISPS : SMOKE).map((puff) => compose([body], [puff, size ? 3 : 6, size ? -3 : -8])),
    );
  };
  return {
    ok: frames("ok"),
    running: frames("running"),
    failing: frames("failing"),
    late: frames("late"),
    new: frames("new"),
    paused: frames("paused"),
  };
}

export const LARGE_MACHINES = machines(0);
export const SMALL_MACHINES = machines(1);

const PLINTH = draw(`
  333333333333333333
  322222222222222221
  322222222222222221
  322222222222222221
  322222222222222221
  322222222222222221
  322222222222222221
  322222222222222221
  333333333333333331
  yyykkyyykkyyykkyyk
  zzkkzzzkkzzzkkzzkk`);

const SHELVING = draw(`
  333333333333333333
  211111111111111112
  2KKKKKKKKKKKKKKKK2
  2KKKKKKKKKKKKKKKK2
  2KKKKKKKKKKKKKKKK2
  2KKKKKKKKKKKKKKKK2
  2KKKKKKKKKKKKKKKK2
  2KKKKKKKKKKKKKKKK2
  2KKKKKKKKKKKKKKKK2
  2KKKKKKKKKKKKKKKK2
  444444444444444444
  211111111111111112
  2KKKKKKKKKKKKKKKK2
  2KKKKKKKKKKKKKKKK2
  2KKKKKKKKKKKKKKKK2
  2KKKKKKKKKKKKKKKK2
  2KKKKKKKKKKKKKKKK2
  2KKKKKKKKKKKKKKKK2
  2KKKKKKKKKKKKKKKK2
  2KKKKKKKKKKKKKKKK2
  444444444444444444
  yyykkyyykkyyykkyyk`);

function bank(drawing: Picture): Picture {
  return standing(outlined(stretched(drawing, 16 * TILE + 2, drawing.height, 1)));
}

/** What the large machines stand on, and the two shelves for the small ones. */
export const BANK = { large: bank(PLINTH), small: bank(SHELVING) };

const RACK = outlined(
  stretched(
    draw(`
      333333333333333333333333333333
      322222222222222222222222222221
      222222222222222222222222222221
      2kkkkkkkkkkkkkkkkkkkkkkkkkkkk1
      2k11111111111111111111111111k1
      2kkkkkkkkkkkkkkkkkkkkkkkkkkkk1
      2k11111111111111111111111111k1
      2kkkkkkkkkkkkkkkkkkkkkkkkkkkk1
      222222222222222222222222222221
      111111111111111111111111111111`),
    30,
    40,
    4,
  ),
);

/** A chip, a memory module and a drive. */
const EMBLEMS = {
  cpu: `
    .4.4.4..
    4ooooo4.
    .onnno..
    4onwno4.
    .onnno..
    4ooooo4.
    .4.4.4..`,
  memory: `
    ........
    iiiiiiii
    i11i11ii
    i11i11ii
    hhhhhhhh
    y.y.y.y.
    ........`,
  disk: `
    .55555..
    5wwww55.
    5ww3w55.
    55w55r5.
    .5555.r.
    3333333.
    3j32223.`,
};
export type Gauge = keyof typeof EMBLEMS;

const BLADES = draw(`
  22222222
  2n2k2k21
  kkkkkkkk
  22222222
  2j2k2k21
  kkkkkkkk`);

export const RACK_LIGHTS = 10;

/** By the number of lights that are on. */
function rack(gauge: Gauge): Picture[] {
  return Array.from({ length: RACK_LIGHTS + 1 }, (_, lit) => {
    const lights = Array.from({ length: RACK_LIGHTS }, (_, n): Layer => {
      const [top, bottom] = n >= lit ? [slate, dark] : n >= 9 ? [s, r] : n >= 7 ? [y, z] : [j, h];
      return [paint(12, 3, (_x, row) => [top, bottom, k][row] ?? 0), 16, 34 - n * 3];
    });
    return standing(
      compose(
        [RACK],
        [draw(EMBLEMS[gauge]), 5, 7],
        ...[17, 23, 29].map((top): Layer => [BLADES, 4, top]),
        ...lights,
      ),
    );
  });
}

export const RACKS: Record<Gauge, Picture[]> = {
  cpu: rack("cpu"),
  memory: rack("memory"),
  disk: rack("disk"),
};

const TRAY = thing(`
  b..........b
  bbbbbbbbbbbb
  cccccccccccc
  dddddddddddd
  .....cb.....
  .....cb.....
  .....cb.....
  .....cb.....
  ...dccbbb...`);

const LETTER = draw(`kwwwwwwwwk k55555555k`);

/** The tray at the owner's door, by how many tasks lie in it. */
export const TRAYS = Array.from({ length: 6 }, (_, tasks) =>
  standing(
    compose([TRAY], ...Array.from({ length: tasks }, (_, n): Layer => [LETTER, 2 + (n % 2), 1 - n * 2])),
  ),
);
