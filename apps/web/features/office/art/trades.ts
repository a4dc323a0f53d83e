// The furniture that says what a room is for.
import { PALETTE } from "@/lib/pixels/palette";
import { compose, draw, outlined, type Picture } from "@/lib/pixels/picture";
import { FLOWERS, LOW_TABLE, SIDEBOARD } from "./comforts";
import { mirrored, standing, stretched, thing } from "./craft";
import { PAPERS } from "./desks";

const CASE = outlined(
  mirrored(
    draw(`
      ddddddddddddddd
      ddddddddddddddd
      bbbbbbbbbbbbbbb
      caaaaaaaaaaaaaa
      caaaaaaaaaaaaaa
      caaaaaaaaaaaaaa
      caaaaaaaaaaaaaa
      caaaaaaaaaaaaaa
      caaaaaaaaaaaaaa
      cdddddddddddddd
      cKKKKKKKKKKKKKK
      caaaaaaaaaaaaaa
      caaaaaaaaaaaaaa
      caaaaaaaaaaaaaa
      caaaaaaaaaaaaaa
      caaaaaaaaaaaaaa
      cdddddddddddddd
      cKKKKKKKKKKKKKK
      caaaaaaaaaaaaaa
      caaaaaaaaaaaaaa
      caaaaaaaaaaaaaa
      caaaaaaaaaaaaaa
      caaaaaaaaaaaaaa
      cdddddddddddddd
      ccccccccccccccc
      bbbbbbbbbbbbbbb`),
  ),
);

const SHELVES = {
  novels: draw(`
    rq..hg.ml....zc..ut.rq..ml..
    rqmlhg.mlvp..zcf.utwrqhgml..
    yzmljh.nmvp..yzfsut5yzhgnm.z
    rqnmhgwmlxv..zcfrnuwrqjhmlzz
    rqmlhg5mlvpsszcerutwrqhgmlzc`),
  reference: draw(`
    mlmlmlml.rqrqrq...hg.vp.zc..
    mlmlmlml.rqrqrq..hhgwvpfzcut
    yzyzyzyz.wfwfwf..jh.5xvfyzut
    mlmlmlml.rqrqrq.hhg.wvpezcnu
    mlmlmlml.rqrqrq.hg..wvpezcut`),
  files: draw(`
    ............................
    eeeeed.eeeeed.55554.mmmmml..
    ddwwdc.ddwwdc.4ww43.nwwnnm.i
    dddddc.dddddc.44443.nnnnnm.h
    cccccb.cccccb.33332.mmmmml.s`),
  cups: draw(`
    .ywyyz....5w554.....ywyyz...
    z.yyz.z..4.554.4...z.yyz.z..
    ...yz......54...rr...yz.....
    ...z.......4....yy...z......
    ..bbbb....bbbb..yz..bbbb....`),
  binders: draw(`
    rrqhhgmmlyyzrrq..mmlhhg.....
    wwqwwgwwlwwzwwq..wwlwwg.wwww
    rrqhhgmmlyyzrrq..mmlhhg.5555
    rkqhkgmklykzrkq..mklhkg.wwww
    rrqhhgmmlyyzrrq..mmlhhg.5555`),
};

function bookcase(...shelves: (keyof typeof SHELVES)[]): Picture {
  return standing(
    compose([CASE], ...shelves.map((shelf, i): [Picture, number, number] => [SHELVES[shelf], 2, 5 + 7 * i])),
  );
}

const LADDER = thing(`
  e....e
  edddde
  d....d
  d....d
  e....e
  edddde
  d....d
  d....d
  e....e
  edddde
  d....d
  d....d
  e....e
  edddde
  d....d
  d....d
  e....e
  edddde
  d....d
  d....d
  d....d`);

const COINS = thing(`
  ....yyy....
  ....zzz....
  yyy.yyy....
  zzz.zzz....
  yyy.yyy.yyy
  zzz.zzz.zzz`);

const PIGGY = thing(`
  .x..z....
  .xxxkxxx.
  xxkxxxxxx
  sxxxxxxxv
  .xxxxxxv.
  .v.v..v..`);

const MICROSCOPE = thing(`
  .11.....
  .www....
  ..www5..
  ..44.55.
  ..3..55.
  .ooo.55.
  .222554.
  ....54..
  2222222.`);

const BUG_JAR = thing(`
  .zzzzz.
  .ccccc.
  ooooooo
  ow1o1on
  oorkron
  o1rkr1n
  nnnnnnn`);

const FLASK = thing(`
  ..o..
  ..o..
  .ooo.
  ijiii
  hhhhh`);

const PHONE = thing(`
  1111
  1nn1
  1jn1
  1nn1
  1111`);

const TOOLBOX = thing(`
  ...3333...
  ...3..3...
  ssssssssss
  rrrrwwrrrr
  qqqq44qqqq
  rrrrrrrrrq`);

const BELL = thing(`
  ..z..
  .ywy.
  ywyyz
  aaaaa`);

const TELEPHONE = thing(`
  sssssss
  rq...rq
  .rrwrr.
  .rwkwr.
  .qqqqq.`);

const STEEL = { e: PALETTE[5], f: PALETTE.w, d: PALETTE[4], c: PALETTE[3], b: PALETTE[2], a: PALETTE[1] };

const WORKBENCH = `
  eeeeeeeeeeeeeeeeeeeeeeeeeeeeee
  eeeeeeeeeeeeeeeeeeeeeeeeeeeeee
  eeeeeeeeeeeeeeeeeeeeeeeeeeeeee
  eeeeeeeeeeeeeeeeeeeeeeeeeeeeee
  eeeeeeeeeeeeeeeeeeeeeeeeeeeeee
  ffffffffffffffffffffffffffffff
  cccccccccccccccccccccccccccccc
  cb.mmmm..................rrrcb
  cb.nwwm..yyz..........11.sssbb
  cbcccccccccccccccccccccccccccb
  cb..........................cb`;

const COUNTER = draw(`
  .wwwwwwwwwwwwww.
  wwww5wwwwwwwwwww
  wwwww5wwwww5wwww
  wwwwwwwwwwww5www
  wwwwwwwwwwwwwww5
  5555555555555554
  aaaaaaaaaaaaaaaa
  cdcbdcbdcbdcbdcb
  cdcbdcbdcbdcbdcb
  cdcbdcbdcbdcbdcb
  cdcbdcbdcbdcbdcb
  zyyyyyyyyyyyyyyz
  bbbbbbbbbbbbbbba`);

const EASEL = `
  ......cc......
  wwwwwwwwwwwwww
  wAAAAAAAAAAAA5
  wAAAAAAAAAAAA5
  wAAAAAAAAAAAA5
  wAAAAAAAAAAAA5
  wAAAAAAAAAAAA5
  wAAAAAAAAAAAA5
  wAAAAAAAAAAAA5
  wAAAAAAAAAAAA5
  w5555555555555
  dddddddddddddd
  ..dc..bb..dc..
  ..dc..bb..dc..
  ..dcccccccdc..
  .dc...bb...dc.
  .dc........dc.
  .dc........dc.`;

function easel(ground: number, picture: string): Picture {
  return standing(compose([thing(EASEL, { A: ground })], [draw(picture), 2, 3]));
}

export const TRADES = {
  novels: bookcase("novels", "reference", "novels"),
  records: bookcase("reference", "files", "files"),
  ledgers: bookcase("binders", "reference", "binders"),
  trophies: bookcase("cups", "reference", "novels"),
  laddered: compose([bookcase("reference", "novels", "reference")], [LADDER, 18, 7]),
  globe: standing(
    thing(`
      ....nnnn.z..
      ..niinnnnmz.
      .niijinnimmz
      .nniinniihmz
      .nnnihnnihmz
      .nnnihnnmmmz
      ..nnhnmmmmz.
      .z..mmmm.z..
      ..zzzzzzz...
      .....cb.....
      .....cb.....
      ....dccb....
      ...dccbbb...`),
  ),
  reception: standing(
    compose(
      [outlined(stretched(COUNTER, 46, COUNTER.height, 2))],
      [FLOWERS, 2, -4],
      [BELL, 15, -1],
      [PAPERS, 25, 0],
      [TELEPHONE, 36, -2],
    ),
  ),
  coatStand: standing(
    thing(`
      .....cb.aa..
      ..c..cbaaaa.
      ..cc.cb.cc..
      ..hhccbcc...
      .hihhcb.....
      .hihhcbrr...
      hhihhcbrs...
      hhihgcbrs...
      hhihgcbrs...
      .hihgcbr....
      .hhhgcbq....
      .ggggcb.....
      .....cb.....
      .....cb.....
      .....cb.....
      ....ccbb....
      ..ccb..bbb..`),
  ),
  luggage: standing(
    thing(`
      .....aaaa.....
      ...uuauuauu...
      ...utttttyt...
      ...tttttttt...
      .dddddddddddd.
      .dcacccccaccb.
      .dcacwwccaccb.
      .dcyccrccyccb.
      .bbabbbbbabbb.`),
  ),
  chess: standing(
    compose(
      [
        thing(`
          cccccccccccccc
          cffbbffbbffbbc
          cbbffbbffbbffc
          cffbbffbbffbbc
          cbbffbbffbbffc
          dddddddddddddd
          bbbbbbbbbbbbbb
          .....cbba.....
          .....cbba.....
          ...ccbbbbaa...`),
      ],
      [thing(`.w. www .w. .5. w55`), 2, -3],
      [thing(`22. 222 .21 221`), 9, -1],
    ),
  ),
  telescope: standing(
    thing(`
      ...........yo.
      .........yyyno
      .......zyyyzz.
      .....yyzyzzz..
      ..2zyyzzzz....
      .22zzzz3......
      ......33......
      .....cccb.....
      .....c.cb.....
      ....c..c.b....
      ....c..c.b....
      ...c...c..b...
      ...c...c..b...
      ..c........b..`),
  ),
  flipChart: easel(
    PALETTE.w,
    `
    ............
    .mmm....rrr.
    .m.m222.r.r.
    .mmm....rrr.
    ..2......2..
    ..2.hhhh.2..
    ..22h..h22..
    ....hhhh....`,
  ),
  safe: standing(
    thing(`
      33333333333333333333333333
      34444444444444444444444443
      33333333333333333333333333
      22222222222222222222222221
      21111111111111111111111121
      21333333333333333333333121
      y1322222222222222222222121
      z1322222225544222222222121
      21322222552222442222222121
      21322225222yz222422www2121
      21322225yyywyzzz422wkw2121
      21322224222yz222322www2121
      21322222442222332222222121
      y1322222224433222222542121
      z1322222222222222222542121
      21322222222222222222222121
      21111111111111111111111121
      22222222222222222222222221
      .111..................111.`),
  ),
  gold: standing(
    thing(`
      .....wyyy.....
      ....yyyyyz....
      ....zzzzzc....
      ..wyyy.wyyy...
      .yyyyyzyyyyz..
      .zzzzzczzzzc..
      wyyy.wyyy.wyy.
      yyyyzyyyyzyyyz
      zzzzczzzzczzzc
      bbbbbbbbbbbbbb
      aa....aa....aa`),
  ),
  moneyBags: standing(
    thing(`
      ..e.ee........
      ...eed........
      ...rrq...e.e..
      ..eeedd...ed..
      .efehedd..rq..
      efehhhedceedd.
      efeheeedcfehdd
      eeehhhedcehhhd
      eeeeehedceehdd
      deehhhddcehhdc
      .dddhddc.dddc.`),
  ),
  till: standing(compose([SIDEBOARD], [COINS, 2, -3], [PIGGY, 18, -3])),
  canvas: easel(
    PALETTE.x,
    `
    ssssssssssss
    sssssyyyssss
    ....yywyy...
    ....yyyyy.p.
    .vv..yyy.ppp
    vvvv...ppppp
    uuuuuzyzuuuu
    tuuttuzuuttu`,
  ),
  camera: standing(
    thing(`
      ..22..r.....
      .222222222..
      .2113333121.
      .213lnol321.
      .213lmnl321.
      .1113333111.
      .....33.....
      ....3332....
      ....3.32....
      ...3..3.2...
      ...3..3.2...
      ..3...3..2..
      ..3...3..2..
      .3........2.`),
  ),
  ringLight: standing(
    thing(`
      ...wwwwww...
      .wwffffffww.
      .wf......fw.
      wf........fw
      wf...11...fw
      wf...1n...fw
      wf...11...fw
      .wf..3...fw.
      .wwffffffww.
      ...wwwwww...
      .....32.....
      .....32.....
      .....32.....
      .....32.....
      .....32.....
      ....3322....
      ..33.32.22..`),
  ),
  megaphone: standing(
    compose(
      [LOW_TABLE],
      [
        thing(`
          ........rr
          ......wwrs
          ...wwwwwrs
          rrwwwwwwrs
          qq555wwwrs
          ...2.555rq
          ...2....qq`),
        2,
        -4,
      ],
    ),
  ),
  lectern: standing(
    thing(`
      .........11.
      ........3...
      .eeeeeee3ee.
      eewwww5wwwee
      eew44w5w4wee
      ffffffffffff
      .bbbbbbbbbb.
      ..dccccccb..
      ..dccyyccb..
      ..dcyzzycb..
      ..dccyyccb..
      ..dccccccb..
      ..dccccccb..
      .dccccccccb.
      .bbbbbbbbbb.`),
  ),
  diploma: standing(
    compose(
      [LOW_TABLE],
      [
        thing(`
          ....2222....
          .2222222222.
          122222yyyyy1
          ..111111..y.
          ..mmmmmmm.z.
          ..wwwwwwl...
          .rrrrrrrr...
          .wwwwwwwq...`),
        1,
        -5,
      ],
    ),
  ),
  repairs: standing(
    compose([thing(WORKBENCH, STEEL)], [TOOLBOX, 2, -3], [thing(`4.4.... 4443333 4.4....`), 19, 0]),
  ),
  laboratory: standing(
    compose([thing(WORKBENCH, STEEL)], [MICROSCOPE, 1, -6], [FLASK, 12, -2], [BUG_JAR, 21, -4]),
  ),
  devices: standing(compose([LOW_TABLE], [PHONE, 1, -2], [PHONE, 8, -3])),
  extinguisher: standing(
    thing(`
      .1111..
      1..4.11
      1.srr..
      1srrrq.
      1swrrq.
      2swwwq.
      .swkwq.
      .swwwq.
      .srrrq.
      .rrrqq.`),
  ),
  cone: standing(
    thing(`
      ....ss....
      ....sr....
      ...sssr...
      ...www5...
      ...www5...
      ..sssssr..
      ..sssssr..
      .swwwww5r.
      ssssssssrr
      rrrrrrrrqq`),
  ),
  database: standing(
    thing(`
      ...oooooooo...
      .oowwwwwwoooo.
      oooooooooooooo
      noooooooooooom
      nnnoooooooommm
      nwnnnnnnnnmmml
      nwnnnnnnjnmmml
      lnnnnnnnnnmmml
      nllnnnnnnnmlll
      nwnllllllllmml
      nwnnnnnnnnmmml
      nnnnnnnnjnmmml
      lnnnnnnnnnmmml
      nllnnnnnnnmlll
      nwnllllllllmml
      nwnnnnnnnnmmml
      nnnnnnnnynmmml
      .nnnnnnnnnmml.
      ...mmmmmmml...`),
  ),
  tapeDrive: standing(
    thing(`
      wwwwwwwwwwwwww
      55555555555555
      rrrrrrrrrrrrrq
      51111111111114
      51144111144114
      514w24114w2414
      51422411422414
      51144111144114
      511c111111c114
      5111cc33cc1114
      51111111111114
      55555555555554
      5j5y5r55222254
      55555555555554
      44444444444443
      55555555555554
      55333333333354
      55555555555554
      55333333333354
      55555555555554
      33333333333332`),
  ),
  readingTable: standing(
    compose(
      [LOW_TABLE],
      [thing(`www5www w4w5w4w www5www qqqqqqq`), 0, 0],
      [thing(`.iih. ihhhg ..z.. ..z.. .zzc.`), 9, -4],
    ),
  ),
  cooling: standing(
    thing(`
      wwwwwwwwwwwwww
      wwwwwwwwwwwwww
      55555555555554
      55552222225554
      55221144112254
      52114114411124
      52144411411124
      52111133444124
      52444133111124
      52111411444124
      55221441142254
      55552222225554
      55555555555554
      5nn5j553333354
      55555555555554
      53333333333334
      55555555555554
      53333333333334
      44444444444443`),
  ),
  batteries: standing(
    thing(`
      .rr......44...
      33333333333333
      22222222222221
      22222yy2222221
      2222yy222jj221
      222yyyy2222221
      22222yy22jj221
      2222yy22222221
      2222y2222jj221
      22222222222221
      11111111111111`),
  ),
  boiler: standing(
    thing(`
      .....zc.......
      .....zc.......
      ....yzzc......
      ..yyyzzzzzc...
      .yywyzzzzzcc..
      .ywyzzzzzzzcb.
      .bbbbbbbbbbba.
      .ywyz1111zzcb.
      .yyz1wwrw1zcb.
      .yyz1wrww1zcbr
      .yyzz1111zzcbr
      .yyzzzzzzzzc4r
      .bbbbbbbbbbbar
      .yyzzzzzzzzcb.
      .yyzkkkkkkzcb.
      .yyzksysskzcb.
      .yyzkrssrkzcb.
      .zzzzzzzzzccb.
      .11........11.`),
  ),
};
