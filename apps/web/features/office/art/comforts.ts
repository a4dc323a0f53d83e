// Plants, seats and the other things that any room may have.
import { type Inks, PALETTE } from "@/lib/pixels/palette";
import { compose, draw, outlined, type Picture } from "@/lib/pixels/picture";
import { mirrored, standing, stretched, thing } from "./craft";
import { MUG, PAPERS } from "./desks";

const { g, h, i, l, m, n, q, r, s, t, u, w, y, z, c, v, p, x } = PALETTE;

const POT = `
  BBBBBBBB
  CCCCCCCD
  .DDDDDD.
  .BCCCCD.
  .BCCCCD.
  ..CCCD..`;

function potted(leaves: string, pot: Inks): Picture {
  const plant = draw(leaves);
  return standing(outlined(compose([plant], [draw(POT, pot), (plant.width - 8) / 2, plant.height])));
}

const CLAY = { B: s, C: r, D: q };
const CHINA = { B: w, C: PALETTE[5], D: PALETTE[4] };
const GLAZE = { B: n, C: m, D: l };

const SOFA = `
  ..BBBBBBBBBBBBB
  .BCCCCCCCCCCCCD
  .BCCCCCCCCCCCCD
  .BCCCCCDCCCCCCD
  .BCCCCCCCCCCCCD
  BBBCCCCCCCCCCCD
  BBBDDDDDDDDDDDD
  BCCDBBBBBBBBBBC
  BCCDBBBBBBBBBBC
  BCCDBBBBBBBBBBC
  BCCDCCCCCCCCCCD
  CCCDCCCCCCCCCCD
  CCCDDDDDDDDDDDD
  DDDDDDDDDDDDDDD
  .aa............`;

function sofa(cloth: Inks, cushion: number): Picture {
  const pillow = draw(`WWWW. WWWWW WWWWW .WWW~`, { W: cushion });
  return standing(compose([outlined(mirrored(draw(SOFA, cloth)))], [pillow, 5, 4]));
}

const ARMCHAIR = `
  ..BBBBB
  .BCCCCC
  .BCCDCC
  .BCCCCC
  .BCCCCD
  BBCCCCC
  BBDDDDD
  BCDBBBB
  BCDBBBB
  BCDBBBB
  CCDCCCC
  CCDDDDD
  DDDDDDD
  .a.....`;

const BEANBAG = `
  .....BBB......
  ...BBBBCCC....
  ..BBBCCCCCC...
  .BBCCDDDCCCC..
  .BCCDCCCDCCCD.
  BBCCCCCCCCCCCD
  BCCCBBBBBCCCDD
  CCCCCCCCCCCDDD
  .DCCCCCCCDDDD.
  ..DDDDDDDDDD..`;

const RUG = `
  DDDDDDDDDDDDDDDDDDDD
  DBBBBBBBBBBBBBBBBBBD
  DBDDDDDDDDDDDDDDDDBD
  DBDACDACDACDACDACDBD
  DBDCCCCCCCCCCCCCCDBD
  DBDCCCCCCCCCCCCCADBD
  DBDACCCCCCCCCCCCCDBD
  DBDCCCCCCDDCCCCCCDBD
  DBDCCCCCDAADCCCCADBD
  DBDACCCDACCADCCCCDBD
  DBDCCCCDACCADCCCADBD
  DBDACCCCDAADCCCCCDBD
  DBDCCCCCCDDCCCCCCDBD
  DBDCCCCCCCCCCCCCADBD
  DBDACCCCCCCCCCCCCDBD
  DBDCCCCCCCCCCCCCCDBD
  DBDACDACDACDACDACDBD
  DBDDDDDDDDDDDDDDDDBD
  DBBBBBBBBBBBBBBBBBBD
  DDDDDDDDDDDDDDDDDDDD`;

const WEAVES = {
  red: { A: 0xc9765aff, B: PALETTE.e, C: 0xa8444aff, D: 0x8a3542ff },
  teal: { A: 0x5fa596ff, B: PALETTE.f, C: 0x3f827dff, D: 0x346f70ff },
  cream: { A: 0xdcb389ff, B: 0xc98f6aff, C: 0xf0dab2ff, D: 0xe2c498ff },
};

export type Weave = keyof typeof WEAVES;

export function rug(weave: Weave, width: number, height: number): Picture {
  return stretched(draw(RUG, WEAVES[weave]), width, height, 4);
}

export const LOW_TABLE = thing(`
  .eeeeeeeeeeee.
  eeeeeeeeeeeeee
  eeeeeeeeeeeeee
  eeeeeeeeeeeeee
  eeeeeeeeeeeeee
  eeeeeeeeeeeeee
  dffffffffffffd
  .cccccccccccc.
  .ba........ab.
  .ba........ab.`);

export const SIDEBOARD = thing(`
  eeeeeeeeeeeeeeeeeeeeeeeeeeeeee
  eeeeeeeeeeeeeeeeeeeeeeeeeeeeee
  eeeeeeeeeeeeeeeeeeeeeeeeeeeeee
  eeeeeeeeeeeeeeeeeeeeeeeeeeeeee
  ffffffffffffffffffffffffffffff
  bbbbbbbbbbbbbbbbbbbbbbbbbbbbbb
  cddddddddcdddddddddcdddddddddb
  cdcccccdbcdcccccccbcdcccccccbb
  cdccccfdbcdfccccccbcdfccccccbb
  cdcccccdbcdcccccccbcdcccccccbb
  cbbbbbbbbcbbbbbbbbbcbbbbbbbbbb
  aa..........................aa`);

export const FLOWERS = thing(`
  .x..y..
  xwxyzyr
  .xh.yrs
  ..hih..
  ..ooo..
  .onnnm.
  ..mmm..`);

const ESPRESSO = thing(`
  4444444444
  3333333333
  3r3j333553
  2222222222
  2k11k11k12
  2kkkkkkkk2
  2kwwkkwwk2
  2k55kk55k2
  3333333333`);

export const COMFORTS = {
  fig: potted(
    `
    .....iii......
    ...iijjih.ii..
    ..ijjiihhijjh.
    .iijihhhgiihh.
    .hiihhgiihhhg.
    ..hhgiijjihg..
    iiighijjiihiih
    ijjihhiihhijjh
    hiihhghhhgiihh
    .hhhgiighhhhg.
    ..ggijjihggg..
    ...hhiihhg....
    ....gghgg.....
    ......ba......
    ......ba......
    ......ba......`,
    CLAY,
  ),
  palm: potted(
    `
    ..iii....jii..
    .ijjii..jjiih.
    ij..hii.iih.hh
    i..iihihihii.h
    .iijjihihijjh.
    ijjh.hhih.hiih
    ih..ijhhhih..h
    h..ijh.hhiih..
    ...ih.hg.hih..
    ...h..hg..hh..
    ......hg...g..
    ......hg......`,
    CHINA,
  ),
  spears: potted(
    `
    ....j.....
    ....ji....
    .j..ji..j.
    .ji.jh.ji.
    .jh.ih.jh.
    .ihjihjih.
    ..hjhgjhg.
    j.iihgihgj
    ihihhgihih
    .hihghhgh.
    .hhhghhgg.
    ..hgggggg.`,
    GLAZE,
  ),
  cactus: potted(
    `
    ....xr....
    ...jiih...
    ...jiih.jh
    ji.jwih.ih
    ih.jiih.ih
    ih.jiwhiih
    iiijiihhg.
    .hhjiih...
    ...jwih...
    ...iihg...`,
    CLAY,
  ),
  redSofa: sofa({ B: s, C: r, D: q }, y),
  greenSofa: sofa({ B: i, C: h, D: g }, w),
  blueSofa: sofa(GLAZE, s),
  armchair: standing(outlined(mirrored(draw(ARMCHAIR, { B: y, C: z, D: c })))),
  tealArmchair: standing(outlined(mirrored(draw(ARMCHAIR, { B: u, C: t, D: l })))),
  beanbag: standing(thing(BEANBAG, { B: x, C: v, D: p })),
  orangeBeanbag: standing(thing(BEANBAG, { B: y, C: s, D: r })),
  coffeeTable: standing(compose([LOW_TABLE], [PAPERS, 1, 1], [MUG, 8, 0])),
  flowerTable: standing(compose([LOW_TABLE], [FLOWERS, 4, -3])),
  coffeeBar: standing(compose([SIDEBOARD], [ESPRESSO, 2, -6], [MUG, 15, 0], [FLOWERS, 22, -5])),
  lamp: standing(
    thing(`
      ...wwff...
      ..wwwfff..
      ..wwffff..
      .wwwffffe.
      .wwfffffe.
      wwffffffee
      yyyyyyyyzz
      ....zc....
      ....zc....
      ....zc....
      ....zc....
      ....zc....
      ....zc....
      ....zc....
      ....zc....
      ....zc....
      ....zc....
      ....zc....
      ...zzcc...
      ..zzcccb..`),
  ),
  cooler: standing(
    thing(`
      ..oooooo..
      .owoooonn.
      .ownnnnnm.
      .nwnnnnnm.
      .nnnnnnmm.
      .nwnnnnnm.
      ..nnnnmm..
      ....mm....
      wwwwwwwww5
      w555555554
      w533333354
      w53r22n354
      w532222354
      w532ww2354
      w555555554
      w555555554
      w544444454
      w555555554
      4444444443`),
  ),
  vending: standing(
    thing(`
      ssssssssssssss
      ssssssssssssss
      rrrrrrrrrrrrrq
      rwwywwwywrrrrq
      rrrrrrrrrrrrrq
      rllllllllr111q
      rlylslil*r1j1q
      rlzlrlh*lr111q
      r44444444rrrrq
      rlnlx*yllrwrwq
      rlml*lzllrrrrq
      r44444444rwrwq
      rli*wlsllrrrrq
      rlhl5lrllr44rq
      r44444444rkkrq
      rrrrrrrrrrrrrq
      rrkkkkkkkrrrrq
      rr1111111rrrrq
      rrrrrrrrrrrrrq
      qqqqqqqqqqqqqq
      11..........11`),
  ),
  printer: standing(
    thing(`
      ...wwwwww.....
      ...w4444w.....
      55555555555555
      5333333335j5r5
      55555555555555
      44444444444443
      44111111111443
      44wwwwwwww1443
      44w4444www4443
      33wwwwwwww3333
      44444444444443
      44442222244443
      33333333333333
      44442222244443
      33333333333332
      11..........11`),
  ),
  boxes: standing(
    thing(`
      ...eeeffeee...
      ...eeeffeee...
      ...dddeeddc...
      ...dddeeddc...
      ...dwwddddc...
      ...dddddddc...
      eeeccccccccdee
      eeeeeeffeeeeee
      ddddddeedddddc
      ddddddeedddddc
      ddaaadddddwwdc
      ddddddddddwwdc
      dddddddddddddc
      cccccccccccccb`),
  ),
  cabinet: standing(
    thing(`
      555555555555
      555555555555
      444444444443
      333333333332
      344444444432
      3444www44432
      344422244432
      333333333332
      344444444432
      3444www44432
      344422244432
      333333333332
      344444444432
      3444yyy44432
      344422244432
      344444444432
      222222222221`),
  ),
  bin: standing(
    thing(`
      ..ww5w..
      4w5ww543
      43333332
      .434342.
      .434342.
      .434342.
      .333322.`),
  ),
  catBed: standing(
    thing(`
      ..z.z.........
      ..zzz.zzcz....
      .zzzzzzczzcz..
      qzkzkzzzzzzzzq
      rzwxwzzzzzzzcr
      rrwwzcwwzzzcrr
      rsssssssssssrr
      .qqqqqqqqqqqq.`),
  ),
};
