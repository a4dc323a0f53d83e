// Heads, 14 pixels wide. S, T and R are the skin, its shade and its blush. H, I and J are the hair, its
// shade and its shine. A is the accent. A side view faces right.

export const HEAD = {
  front: `
    ..............
    ..............
    ..............
    ....SSSSSS....
    ...SSSSSSSS...
    ..SSSSSSSSSS..
    ..SSSSSSSSSS..
    ..SSSSSSSSSS..
    .SSSkSSSSkSSS.
    .TSSkSSSSkSST.
    ..SRSSSSSSRS..
    ..TSSSTTSSST..
    ...TTSSSSTT...`,
  side: `
    ..............
    ..............
    ..............
    ....SSSSSS....
    ...SSSSSSSS...
    ..SSSSSSSSSS..
    ..SSSSSSSSSS..
    ..SSSSSSSSSS..
    ..SSSSSSSkSS..
    ..SSSTSSSkSSS.
    ..TSSTSSRSSS..
    ...TSSSSSSTS..
    ....TTSSSST...`,
};

/** An overlay, and the row at which it begins. */
export type Part = [row: number, drawing: string];

const NAPE: Part = [
  4,
  `
    ..HHHHHHHHHH..
    ..HHHHHHHHHH..
    ..HHHHHHHHHH..
    ..HHHHHHHHHH..
    ..IHHHHHHHHI..
    ..IHHIHHIHHI..
    ..IIIIIIIIII..
    ...IIIIIIII...`,
];

const MANE: Part = [
  4,
  `
    ..HHHHHHHHHH..
    ..HHHHHHHHHH..
    ..HHHHHHHHHH..
    ..HHHHHHHHHH..
    ..HHHHHHHHHH..
    ..HHIHHHHIHH..
    ..HHIHHHHIHH..
    ..IHIHIIHIHI..
    ..IIIIIIIIII..
    ...IIIIIIII...`,
];

const CROPPED: Part = [
  1,
  `
    ....HHHHHH....
    ...HHJJJHHH...
    ..HHJJHHHHHHH.
    .HHHHHHHHHHHH.
    .HHHHHHHIHIH..
    .HHHHHHI......
    .IHHHHI.......
    .IHHI.I.......
    ..III.........
    ..II..........`,
];

const FALLING: Part = [
  1,
  `
    ....HHHHHH....
    ..HHHJJJHHH...
    .HHHJJHHHHHH..
    .HHHHHHHHHHHH.
    HHHHHHHHHIHHI.
    HHHHHHHI......
    HHHHHHHI......
    HHIHHHI.......
    HHIHHHI.......
    IHIHHHI.......
    IHIHHI........
    .IIIII........`,
];

/** From behind, `back` fills the face and `front` gives the outline. */
export const HAIR = {
  short: {
    front: [
      1,
      `
      ....HHHHHH....
      ...HHJJJHHH...
      ..HHJJHHHHHH..
      .HHHHHHHHHHHH.
      .HHHIHHIHHHIH.
      .HI........IH.
      .I..........I.`,
    ],
    side: CROPPED,
    back: NAPE,
  },
  parted: {
    front: [
      0,
      `
      ......HHHH....
      ...HHHJJJHHH..
      ..HHIHHJHHHHH.
      .HHHIHHHHHHHH.
      .HHI.IHHHHHHH.
      .HI....IIHHIH.
      .HI........IH.
      .I..........I.`,
    ],
    side: CROPPED,
    back: NAPE,
  },
  spiky: {
    front: [
      0,
      `
      ...H..H..H....
      ...HHHJHHH.H..
      .HHHJJHHJHHH..
      ..HHJHHHHHHHH.
      .HHHHHHHHHHHH.
      .HIHI.HI.HIHH.
      .HI...I....IH.
      .I..........I.`,
    ],
    side: [
      0,
      `
      ...H..H..H....
      ...HHHJHHH.H..
      .HHHJJHHJHHH..
      ..HHJHHHHHHHH.
      HHHHHHHHHHHH..
      .HHHHHHIHI.H..
      HHHHHHI.......
      .IHHHHI.......
      .IHHI.I.......
      ..III.........`,
    ],
    back: NAPE,
  },
  curly: {
    front: [
      0,
      `
      ...HHH.HHHH...
      .HHHJHHHJHHHH.
      .HJHHHJHHHHJH.
      HHHHJHHHHJHHHH
      HJHHHHIHHHHHJH
      HHHI.I..I.IHHH
      HHI........IHH
      IHI........IHI
      .I..........I.`,
    ],
    side: [
      0,
      `
      ...HHH.HHH....
      .HHHJHHHJHHH..
      .HJHHHJHHHHJH.
      HHHHJHHHHJHHH.
      HJHHHHJHHHIHH.
      HHHHHHHHI..I..
      HHHJHHHI......
      IHHHHHI.......
      .HHHI.........
      .IIHI.........
      ..II..........`,
    ],
    back: NAPE,
  },
  bob: {
    front: [
      1,
      `
      ....HHHHHH....
      ..HHHJJJHHHH..
      .HHHJJHHHHHHH.
      .HHHHHHHHHHHH.
      HHHHHHHHHHHHHH
      HHHIIIIIIIIHHH
      HHI........IHH
      HHI........IHH
      HHI........IHH
      IH..........HI
      .II........II.`,
    ],
    side: FALLING,
    back: MANE,
  },
  long: {
    front: [
      1,
      `
      ....HHHHHH....
      ..HHJJHIHHHH..
      .HHJJHHIHHJHH.
      .HHHHHI.IHHHH.
      HHHHHI...IHHHH
      HHHI.......IHH
      HHI........IHH
      HH..........HH
      HH..........HH
      HH..........HH
      HHI........IHH
      HHI........IHH
      IHH........HHI
      .IH........HI.
      ..I........I..`,
    ],
    side: FALLING,
    back: MANE,
  },
  bun: {
    front: [
      0,
      `
      .....HJJH.....
      .....HHHH.....
      ...HHAAAAHH...
      ..HHJJHHHHHH..
      .HHJHHIIHHHHH.
      .HHHI....IHHH.
      .HI........IH.
      .I..........I.`,
    ],
    side: [
      0,
      `
      .HJH..........
      HHHHA.........
      HHHAHHHHHH....
      .IAHHJJJHHH...
      ..HHJHHHHHHH..
      .HHHHHHHHIIH..
      .HHHHHHI......
      .IHHHHI.......
      .IHHI.........
      ..III.........`,
    ],
    back: NAPE,
  },
  ponytail: {
    front: [
      1,
      `
      ....HHHHH.AHH.
      ...HHJJHHHAJHH
      ..HHJJHHHHHHHH
      .HHHHHHHHHHHIH
      .HHHHHHI.IHHIH
      .HHII......IHH
      .I..........IH
      .............H
      .............H
      .............I`,
    ],
    side: [
      1,
      `
      ....HHHHHH....
      .HAHHJJJHHH...
      HHAHJJHHHHHH..
      HJIHHHHHHHHHH.
      HHIHHHHHHIHHI.
      HHIHHHHI......
      HHIHHHI.......
      HIIHI.........
      HI.II.........
      HI............
      I.............`,
    ],
    back: NAPE,
  },
  bald: {
    front: [
      4,
      `
      ....**........
      .HH*.......HH.
      .HH........HH.
      .I..........I.`,
    ],
    side: [
      4,
      `
      ......**......
      .HH...........
      .HHHHH........
      .HHHHI........
      .IHHI.........
      ..III.........`,
    ],
    back: [
      7,
      `
      ..HHSSSSSSHH..
      ..HHHHHHHHHH..
      ..IHHHHHHHHI..
      ..IIIIIIIIII..
      ...TTTTTTTT...`,
    ],
  },
  scarf: {
    front: [
      1,
      `
      ....HHHHHH....
      ..HHHJJJHHHH..
      .HHHJHHHHHHHH.
      .HHHHIIIIHHHH.
      HHHHIAAAAIHHHH
      HHHI......IHHH
      HHI........IHH
      HHI........IHH
      HHI........IHH
      HHI........IHH
      .HHI......IHH.
      .HHHI....IHHH.
      ..IHHHJJHHHI..
      ....IIHHHI....`,
    ],
    side: [
      1,
      `
      ....HHHHHH....
      ..HHHJJJHHH...
      .HHHJHHHHHHH..
      .HHHHHHHHIIIH.
      HHHHHHHHIAAA..
      HHHHHHHI......
      HHHHHHHI......
      HHIHHHHI......
      HHIHHHHI......
      IHHIHHHI......
      .IHHIHHHI.....
      ..IHHHHHHHI...
      ...IIHHHHI....`,
    ],
    back: MANE,
  },
  cap: {
    front: [
      1,
      `
      ....AAAAAA....
      ...AAAwwAAA...
      ..AAAAwwAAAA..
      .AAAAAAAAAAAA.
      AEEEEEEEEEEEEA
      .HITTTTTTTTIH.
      .I..........I.`,
    ],
    side: [
      1,
      `
      ....AAAAA.....
      ...AAAAAAw....
      ..AAAAAAAwA...
      .AAAAAAAAAA...
      .EEEEEEEEEEAAA
      .HHHHHHITTTT..
      .IHHHHI.......
      .IHHI.........
      ..III.........`,
    ],
    back: NAPE,
  },
} satisfies Record<string, Record<"front" | "side" | "back", Part>>;

export const EXTRAS = {
  glasses: {
    front: [
      7,
      `
      ...KKK..KKK...
      ..Ko.oKKo.oK..
      ...o.o..o.o...`,
    ],
    side: [
      7,
      `
      ........KKK...
      .....KKKo.oK..
      ........o.o...`,
    ],
  },
  beard: {
    front: [
      9,
      `
      ..H........H..
      ..HH.HHHH.HH..
      ..HHHHTTHHHH..
      ...IHHHHHHI...
      .....IIII.....`,
    ],
    side: [
      9,
      `
      ......H.......
      ......HH.HHH..
      ......HHHHTH..
      .......IHHHH..
      .........II...`,
    ],
  },
  moustache: {
    front: [10, `.....HHHH..... ....I....I....`],
    side: [10, `.........HHH.. .........I....`],
  },
  headset: {
    front: [
      7,
      `
      11..........11
      A1..........1A
      A1..........1A
      .1............
      ..112.........`,
    ],
    side: [
      3,
      `
      .....1........
      .....1........
      .....1........
      .....1........
      ....111.......
      ....1A1.......
      ....1A1.......
      .....11.......
      .......112....`,
    ],
  },
  earrings: {
    front: [10, `.y..........y.`],
    side: [11, `.....y........`],
  },
} satisfies Record<string, Record<"front" | "side", Part>>;

/** From the front, under the head. C and D are the cloth and its shade. */
export const OUTFITS = {
  tee: `
    ....CCTTCC....
    ...CCCCCCCC...
    ....CCAACC....
    ....CCAACC....
    ....CCCCCC....`,
  suit: `
    ....CwAAwC....
    ...CCwAAwCC...
    ....CDwADC....
    ....CCDDCC....
    ....CCCDCC....`,
  hoodie: `
    ...DDDTTDDD...
    ...CCwDDwCC...
    ....CwCCwC....
    ....CDDDDC....
    ....CCCCCC....`,
  jacket: `
    ....CATTAC....
    ...CCDAADCC...
    ....CDAADC....
    ....CDAADC....
    ....CCAACC....`,
  stripes: `
    ....CCTTCC....
    ...CwwwwwwC...
    ....CCCCCC....
    ....wwwwww....
    ....CCCCCC....`,
};
