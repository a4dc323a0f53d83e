// Pixel art is kept as text, one character to a pixel. These make pictures of it, and never change one.
import { type Inks, mix, PALETTE } from "./palette";

export interface Picture {
  width: number;
  height: number;
  /** Row by row, as 0xRRGGBBAA. */
  pixels: Uint32Array;
}

/** A picture, and where its top left corner goes. */
export type Layer = [picture: Picture, x?: number, y?: number];

export function paint(width: number, height: number, colourAt: (x: number, y: number) => number): Picture {
  const pixels = new Uint32Array(width * height);
  for (let i = 0; i < pixels.length; i++) pixels[i] = colourAt(i % width, Math.floor(i / width));
  return { width, height, pixels };
}

export function pixelAt({ width, pixels }: Picture, x: number, y: number): number {
  return x < 0 || x >= width ? 0 : (pixels[y * width + x] ?? 0);
}

/** `inks` adds to the palette, or recolours part of it. A short row is clear to its right. */
export function draw(text: string, inks: Inks = {}): Picture {
  const rows = text.trim().split(/\s+/);
  const colours: Inks = { ".": 0, ...PALETTE, ...inks };
  return paint(Math.max(...rows.map((row) => row.length)), rows.length, (x, y) => {
    const ink = rows[y]?.[x] ?? ".";
    const colour = colours[ink];
    if (colour === undefined) throw new Error(`The palette has no "${ink}".`);
    return colour;
  });
}

export function flipped(picture: Picture): Picture {
  return paint(picture.width, picture.height, (x, y) => pixelAt(picture, picture.width - 1 - x, y));
}

/** Later layers cover earlier ones. The result is just large enough to hold them all. */
export function compose(...layers: Layer[]): Picture {
  const left = Math.min(...layers.map(([, x = 0]) => x));
  const top = Math.min(...layers.map(([, , y = 0]) => y));
  const width = Math.max(...layers.map(([picture, x = 0]) => x + picture.width)) - left;
  const height = Math.max(...layers.map(([picture, , y = 0]) => y + picture.height)) - top;
  const pixels = new Uint32Array(width * height);
  for (const [picture, x = 0, y = 0] of layers) {
    picture.pixels.forEach((colour, i) => {
      const at = (y - top + Math.floor(i / picture.width)) * width + x - left + (i % picture.width);
      const [under, alpha] = [pixels[at] ?? 0, colour & 255];
      if (alpha > 0) pixels[at] = alpha < 255 && under ? mix(under, colour | 255, alpha / 255) : colour;
    });
  }
  return { width, height, pixels };
}

/** One pixel larger on each side. */
export function outlined(picture: Picture, ink: number = PALETTE.k): Picture {
  const isSolid = (x: number, y: number): boolean => (pixelAt(picture, x - 1, y - 1) & 255) === 255;
  return paint(picture.width + 2, picture.height + 2, (x, y) =>
    !isSolid(x, y) && (isSolid(x - 1, y) || isSolid(x + 1, y) || isSolid(x, y - 1) || isSolid(x, y + 1))
      ? ink
      : pixelAt(picture, x - 1, y - 1),
  );
}
