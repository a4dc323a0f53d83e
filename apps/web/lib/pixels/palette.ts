/** A colour for each character of a drawing, as 0xRRGGBBAA. A full stop is always clear. */
export type Inks = Record<string, number>;

/** Each ramp runs from dark to light. */
export const PALETTE = {
  // Outlines
  k: 0x2b1f2aff,
  K: 0x4a3644ff,
  // Metal, and white
  1: 0x3b3a4dff,
  2: 0x5a5b70ff,
  3: 0x85869aff,
  4: 0xb3b2bdff,
  5: 0xdcd8d6ff,
  w: 0xfff8eaff,
  // Wood
  a: 0x573327ff,
  b: 0x7e4d32ff,
  c: 0xa96b3eff,
  d: 0xcf9254ff,
  e: 0xe6b474ff,
  f: 0xf6dcaaff,
  // Green
  g: 0x2c5443ff,
  h: 0x4a874fff,
  i: 0x82ba5cff,
  j: 0xc8e88aff,
  // Blue
  l: 0x2c3f68ff,
  m: 0x44709fff,
  n: 0x6fb0d6ff,
  o: 0xbde6ecff,
  // Red
  q: 0x7c2d3aff,
  r: 0xc44545ff,
  s: 0xf07f5aff,
  // Teal
  t: 0x2b656bff,
  u: 0x4aa394ff,
  // Purple, and pink
  p: 0x5f4479ff,
  v: 0x9a6faeff,
  x: 0xeda2a8ff,
  // Gold
  z: 0xd9922bff,
  y: 0xf8cf4fff,
  // What lies beneath shows through these: a shadow and a gleam.
  "~": 0x2b1f2a40,
  "*": 0xfff8ea50,
} satisfies Inks;

/** The colour that lies `share` of the way from one to the other. */
export function mix(from: number, to: number, share: number): number {
  const channel = (shift: number): number =>
    Math.round(((from >>> shift) & 255) * (1 - share) + ((to >>> shift) & 255) * share) << shift;
  return (channel(24) | channel(16) | channel(8) | channel(0)) >>> 0;
}
