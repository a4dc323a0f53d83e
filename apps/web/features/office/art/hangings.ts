// What hangs on the walls. None of it stands for a figure: the charts are decoration.
import { PALETTE } from "@/lib/pixels/palette";
import { compose, draw, outlined, type Picture } from "@/lib/pixels/picture";
import { framed, hanging, mirrored, stretched, thing } from "./craft";

const { a, d, f, g, k, l, n, o, w, y } = PALETTE;

export const HANGINGS = {
  landscape: framed(
    draw(`
      ............yy..
      ....w.......yy..
      ...wv5..........
      ..vvvpp...w.....
      .vvvvppp.vvp....
      vvvvppppvvvpp.hh
      iiiiiiihhhiiihhh
      ijiinnnnniiiiiih
      iiinnonnnnijiiii`),
    o,
  ),
  crest: hanging(
    outlined(
      mirrored(
        draw(`
          zyyyyyyy
          .qrrrrrr
          .yrrrrrr
          .yrryrry
          .yrryyry
          .yrryyyy
          .yrryysy
          .yrrzzzz
          .yrrrrrr
          .yrrrrrr
          .yyrrrrr
          ..yyrrrr
          ....yyrr
          ......yy`),
      ),
    ),
  ),
  clock: hanging(
    thing(`
      ..ccccc..
      .cwwwwwc.
      cwww1wwwb
      cwww1wwwb
      cwww111wb
      cwwwwwwwb
      cwwwwww5b
      .cww555b.
      ..bbbbb..`),
  ),
  keys: framed(
    draw(`
      ....c....c....c....c....
      .yy.c.ww.c.55.c....c.yy.
      .y..cwwwwc.4..c.xx.c.y..
      .yy.c5555c.44.cxxxxc.yy.
      dddddddddddddddddddddddd
      ....c....c....c....c....
      .ww.c.yy.c....c.55.c.oo.
      wwwwc.y..c.yy.c.4..coooo
      5555c.yy.c.y..c.44.cnnnn`),
    a,
  ),
  worldMap: framed(
    draw(`
      ..................................
      ..iiiiii..ww.....ii.iiiiiiiiii....
      .iiiijiiii.w...iiiiiijjiiiiiiiii..
      ..iiiriii.....iiriiiiiiiiiiiii....
      ...iiiirr......r.riiieeiiiiii.i...
      ....iii..rr..rr...rreeeiiiirr.....
      .....ii....rr.eeeee.rrrrrrr.......
      ......iii.....eeeiii..ii..ii......
      .......iiii....iiiii...i...i......
      .......iiii.....iii.........eee...
      ........ii......iii........eeeee..
      ........i........i..........e.e...`),
    n,
  ),
  target: hanging(
    thing(`
      ...rrrrr...
      .rrwwwwwrr.
      .rwwrrrwwryy
      rwwrwwwrwcy
      rwrwwrwwcwr
      rwrwrrrcrwr
      rwrwwrwwrwr
      rwwrwwwrwwq
      .rwwrrrwwq.
      .rrwwwwwqq.
      ...qqqqq...`),
  ),
  ticker: framed(
    draw(`
      ....................jjj.
      .y...................jj.
      yyy.................j.j.
      y..............j...j....
      yyy...........j.j.j.....
      ..y......j...j...j...h..
      yyy.....j.j.j..h.....h..
      .y.....j...j...h..h..h..
      ......j..h.....h..h..h..
      .....j...h..h..h..h..h..
      .....2222222222222222222`),
    k,
    "metal",
  ),
  heartPoster: framed(
    draw(`
      .........
      ..rr.rr..
      .rwrrrrr.
      .rrrrrrr.
      ..rrrrr..
      ...rrr...
      ....r....
      .........
      .1111111.
      .........
      ..11111..
      .........`),
    y,
    "metal",
  ),
  rocketPoster: framed(
    draw(`
      .w..r....
      ...rrr..w
      ...www...
      ...wnw...
      y..www...
      ..rwwwr..
      ..r555r.y
      ...sys...
      ....s....
      .........
      .xxxxxxx.
      .........`),
    PALETTE.p,
    "metal",
  ),
  moodBoard: framed(
    draw(`
      ..r.......m......r....
      .wwwww..yyyy...xxxx...
      .wnnnw..yzzy...xvvx.h.
      .wiihw..yyyy...xxxxjjj
      .wwwww......r......jhj
      .......m..wwwww....jjj
      ..ss..ooo.wsyyw..r....
      .uuvv.onn.wvvpw.www...
      ..yy..ooo.wwwww.w4w...`),
    d,
  ),
  blackboard: framed(
    draw(`
      ......................................
      ..w...ww...ww.......y.........5.......
      .w.w..w.w.w........yyy.......555......
      .www..ww..w......yyyyyyy....5.5.5.....
      .w.w..w.w.w.......yyyyy.......5.......
      .w.w..ww...ww.....yy.yy....wwww.......
      ...........................w..........
      .555.5555.55............wwww..........
      ........................w......xx.xxx.
      .5555.55.5555........wwww.............
      ......................................
      dddddddwwdddxxdddddddddddddddd111ddddd`),
    g,
  ),
  portraits: framed(
    draw(`
      ......................
      .ooooo..xxxxx..jjjjj..
      .obbbo..xyyyx..j111j..
      .obfbo..xyfyx..jcccj..
      .offfo..xyfyx..jcccj..
      .mmmmm..hhhhh..rrrrr..
      ......................
      .44444..44444..44444..
      ...y......y......y....`),
    w,
  ),
  screen: hanging(
    compose(
      [outlined(stretched(draw(`222 111 5w5 5w5 444`), 60, 5, 1))],
      [outlined(stretched(draw(`5w5 5w5 444`), 56, 13, 1)), 2, 3],
      [
        draw(`
          ..yyyrr.......llllllllll.......................h..
          .yyyyrrr.......................................h..
          yyyyyrrrr.....r.33333333333..............u..n..h..
          yyyyyrrrr................................u..n..h..
          mmmmmuuuu.....y.333333333.............m..u..n..h..
          mmmmmuuuu..........................s..m..u..n..h..
          .mmmmmuu......u.3333333333.........s..m..u..n..h..
          ..mmmmm..........................33333333333333333`),
        6,
        6,
      ],
    ),
  ),
  dashboards: hanging(
    compose(
      ...[
        `
        ..............
        .....j........
        .....j........
        ....j.j...j...
        jjjj..j..j.jjj
        ......j.j.....
        .......j......
        ..............`,
        `
        ..............
        ....nnyyy.....
        ..nn.....ss...
        .n......w..r..
        .n.....w...r..
        .n....w....r..
        ..............
        ..3333.33333..`,
        `
        ..............
        .nn...nn...nn.
        .nn333nn333nn.
        ......3.......
        ......3.......
        .nn333nn333nn.
        .nn...nn...nn.
        ..............`,
      ].map((chart, i): [Picture, number] => [framed(draw(chart), l, "metal"), i * 17]),
    ),
  ),
  lifebuoy: hanging(
    thing(`
      ...rwwr...
      .rrrwwrrr.
      .rsr55rrr.
      rrr....rrq
      ww5....ww5
      ww5....ww5
      rrr....rrq
      .rrrwwrrq.
      .rrqwwqqq.
      ...q55q...`),
  ),
  barChart: framed(
    draw(`
      ....................
      ..............yy....
      ........uu....yy.xx.
      ..nn....uu....yy.xx.
      ..nn....uu.ss.yy.xx.
      ..nn.vv.uu.ss.yy.xx.
      ..nn.vv.uu.ss.yy.xx.
      .4444444444444444444
      ....................`),
    l,
    "metal",
  ),
  checklist: framed(
    draw(`
      ....h.............
      .h.h..3333333333..
      ..h...............
      ....h.............
      .h.h..33333333....
      ..h...............
      ..................
      .r.r..33333333333.
      ..r...............
      .r.r..............`),
    w,
    "metal",
  ),
  magnifier: hanging(
    thing(`
      ..zzzz.....
      .zowooz....
      zow1o1oz...
      zoorrrnz...
      zo1rkr1z...
      .zorrrz....
      ..zzzzcb...
      .......cb..
      ........cb.
      .........b.`),
  ),
  gears: hanging(
    compose(
      [
        thing(`
          ....yy....
          .yy.yz.zz.
          .yyyyzzzz.
          ..yyccczz.
          yyyc..czzz
          yzzc..czcc
          ..zzccczc.
          .zzzzzccc.
          .zz.zc.cc.
          ....cc....`),
      ],
      [
        thing(`
          ...54...
          .5.44.4.
          ..5443..
          554..433
          444..332
          ..4332..
          .4.33.2.
          ...32...`),
        9,
        5,
      ],
    ),
  ),
  greatClock: hanging(
    outlined(
      compose(
        [
          mirrored(
            draw(`
              .....yyy
              ...yyzzz
              ..yzzww1
              .yzw1www
              .yzwwwww
              yzwwwwww
              yzwwwwww
              yz11wwww
              yzwwwwww
              zzwwwwww
              .zzwwwww
              .zcf1www
              ..zccff1
              ...zzccc
              .....zzz`),
          ),
        ],
        [draw(`k..... k..... k..... kkkkk.`), 7, 4],
      ),
    ),
  ),
  pipes: hanging(
    stretched(
      thing(`
        .55................55...
        455444444444444444455444
        344333333333333333344333
        233222222222222222233222
        .22................22...`),
      74,
      7,
      1,
    ),
  ),
  gauges: hanging(
    compose(
      ...[0, 9].map((x): [Picture, number] => [thing(`.zzzz. zwwrwc zwrwwc zwwwwc .cccc. ..zc.. ..zc..`), x]),
    ),
  ),
  cables: hanging(
    draw(`
      kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk
      k443444344434443444344434443444344434443444344434443444344434443444344434443444k
      kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk
      ....y.n..r.......s.......s.......n.y..i......v.........v.......r.n..y...........
      ....y.n..r........ss...ss........n.y..i.......vv.....vv........r.n..y...........
      ....y.n...r.........sss..........n.y...i........vvvvv..........r.n...y..........
      ....y..n..r......................n..y..i.......................r..n..y..........
      ....y..n..r......................n..y..i.......................r..n..y..........`),
  ),
  notices: framed(
    draw(`
      ..r......m.......
      .wwww..yyyy..h...
      .w44w..yzzy.xxxx.
      .wwww..yyyy.xvvx.
      .w44w.......xxxx.
      .wwww............`),
    d,
  ),
  certificate: framed(draw(`........ .444444. ........ .4444.r. ......r.`), f),
  sconce: hanging(thing(`.wwf. wwffe yyyzz ..c.. .cb..`)),
};
