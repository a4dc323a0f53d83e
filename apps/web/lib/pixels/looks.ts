// What each person looks like. It follows from the id alone, so it is the same on every page and after a rename.
import { EXTRAS, HAIR, HEAD, OUTFITS, type Part } from "./heads";
import { type Inks, mix, PALETTE } from "./palette";
import { compose, draw, type Layer, type Picture } from "./picture";

const SKINS = { pale: 0xffdcbcff, fair: 0xf5c396ff, tan: 0xdda06bff, brown: 0xb4744aff, deep: 0x8a5638ff };
const { a, c, h, i, l, m, n, p, q, r, s, t, u, v, w, x, y, z } = PALETTE;
const HAIRS = {
  black: 0x3f3345ff,
  brown: 0x6e4430ff,
  ginger: 0xcc6532ff,
  blond: 0xebbd5cff,
  grey: 0xc4bfc6ff,
};
const { black, brown, ginger, blond, grey } = HAIRS;
const CLOTHS = [r, s, z, h, u, t, n, m, v, p, x];

type Look = [
  skin: keyof typeof SKINS,
  hair: keyof typeof HAIR,
  hairColour: number,
  outfit: keyof typeof OUTFITS,
  cloth: number,
  accent: number,
  ...extras: (keyof typeof EXTRAS)[],
];

const CAST = new Map<string, Look>([
  ["owner", ["fair", "spiky", brown, "hoodie", y, r]],
  ["kim-seonhwi", ["fair", "bob", black, "jacket", l, n, "glasses"]],
  ["jung-mingi", ["fair", "short", black, "suit", t, y]],
  ["lee-jihwan", ["tan", "parted", grey, "suit", q, y]],
  ["infra-lead", ["pale", "short", brown, "hoodie", h, y, "beard"]],
  ["infra-team", ["deep", "bun", black, "tee", s, y, "headset"]],
  ["devops-team", ["tan", "cap", black, "tee", m, r]],
  ["brand-lead", ["pale", "bob", ginger, "stripes", l, r]],
  ["brand-team", ["fair", "spiky", x, "hoodie", v, w]],
  ["career-lead", ["deep", "curly", black, "jacket", z, w, "earrings"]],
  ["growth-team", ["pale", "parted", blond, "jacket", n, w]],
  ["data-team", ["brown", "long", black, "tee", u, w, "glasses"]],
  ["finance-lead", ["fair", "bald", grey, "suit", l, r, "moustache"]],
  ["finance-team", ["pale", "bun", blond, "jacket", h, w, "glasses"]],
  ["record-lead", ["tan", "curly", brown, "jacket", p, x]],
  ["record-team", ["pale", "short", grey, "jacket", c, w, "beard", "glasses"]],
  ["llm-critic", ["tan", "long", a, "jacket", r, w]],
  ["trend-team", ["brown", "spiky", black, "stripes", s, w]],
  ["product-team", ["tan", "scarf", u, "tee", p, w]],
  ["audit-team", ["pale", "bob", grey, "jacket", PALETTE[5], m, "glasses"]],
  ["academy-team", ["deep", "bald", black, "suit", i, q, "beard"]],
  ["board-synthesizer", ["fair", "ponytail", brown, "jacket", x, w]],
  ["jarvis-proposer", ["pale", "curly", ginger, "suit", v, y]],
  ["council-team", ["fair", "parted", black, "suit", PALETTE[2], n, "glasses"]],
]);

function lookOf(id: string): Look {
  let seed = Array.from(id).reduce(
    (sum, letter) => Math.imul(sum ^ letter.charCodeAt(0), 16777619),
    2166136261,
  );
  function one<T>(choices: T[]): T {
    seed = Math.imul(seed ^ (seed >>> 15), 2246822519) + 1;
    return choices[(seed >>> 8) % choices.length] as T;
  }
  const key = <T extends object>(of: T): keyof T => one(Object.keys(of) as (keyof T)[]);
  const extras = one<(keyof typeof EXTRAS)[]>([[], [], ["glasses"], ["headset"], ["earrings"]]);
  return (
    CAST.get(id) ?? [
      key(SKINS),
      key(HAIR),
      HAIRS[key(HAIRS)],
      key(OUTFITS),
      one(CLOTHS),
      one([w, y, r]),
      ...extras,
    ]
  );
}

export type View = "front" | "side" | "back";

export interface Figure {
  /** For the drawings of a body. */
  inks: Inks;
  outfit: Picture;
  head(view: View): Picture;
}

export function figureOf(id: string): Figure {
  const [skin, hair, H, outfit, C, A, ...extras] = lookOf(id);
  const S = SKINS[skin];
  const shade = (colour: number): number => mix(colour, 0x40203cff, 0.3);
  const inks = {
    ...{ S, T: mix(S, q, 0.25), R: mix(S, r, 0.3) },
    ...{ H, I: shade(H), J: mix(H, w, 0.28) },
    ...{ C, D: shade(C), A, E: shade(A) },
  };
  const layer = ([row, drawing]: Part): Layer => [draw(drawing, inks), 0, row];
  return {
    inks,
    outfit: draw(OUTFITS[outfit], inks),
    head: (view) =>
      view === "back"
        ? compose(
            [draw(HEAD.front, { ...inks, k: S, R: S })],
            layer(HAIR[hair].front),
            layer(HAIR[hair].back),
          )
        : compose(
            [draw(HEAD[view], inks)],
            layer(HAIR[hair][view]),
            ...extras.map((extra) => layer(EXTRAS[extra][view])),
          ),
  };
}
