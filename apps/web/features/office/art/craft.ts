// What the drawings of furniture have in common.
import { type Inks, PALETTE } from "@/lib/pixels/palette";
import { compose, draw, flipped, outlined, paint, type Picture, pixelAt } from "@/lib/pixels/picture";

/** A drawing with its outline. */
export function thing(text: string, inks?: Inks): Picture {
  return outlined(draw(text, inks));
}

/** Something small that lies on furniture, where a black outline would be all that one saw. */
export function trinket(text: string): Picture {
  return outlined(draw(text), PALETTE.b);
}

/** The whole of something of which only the left half is drawn. */
export function mirrored(half: Picture): Picture {
  return compose([half], [flipped(half), half.width]);
}

/** Repeats the middle, and leaves `edge` pixels at each side as they are. */
export function stretched(picture: Picture, width: number, height: number, edge: number): Picture {
  const source = (at: number, size: number, drawn: number): number => {
    if (size === drawn || at < edge) return at;
    return at >= size - edge ? at - size + drawn : edge + ((at - edge) % (drawn - 2 * edge));
  };
  return paint(width, height, (x, y) =>
    pixelAt(picture, source(x, width, picture.width), source(y, height, picture.height)),
  );
}

/** With a shadow on the floor, under the part that touches it. */
export function standing(picture: Picture): Picture {
  const { width, height } = picture;
  const isFoot = (x: number): boolean => [1, 2, 3].some((up) => pixelAt(picture, x, height - up) !== 0);
  const feet = Array.from({ length: width }, (_, x) => x).filter(isFoot);
  const [left, right] = [Math.min(...feet) - 1, Math.max(...feet) + 1];
  const shadow = paint(width, 7, (x, y) => {
    const corner = y === 0 || y === 6 ? 2 : 0;
    return x >= left + corner && x <= right - corner ? PALETTE["~"] : 0;
  });
  return compose([shadow, 0, height - 5], [picture]);
}

/** With a shadow on the wall. */
export function hanging(picture: Picture): Picture {
  const shadow = paint(picture.width, picture.height, (x, y) => (pixelAt(picture, x, y) ? PALETTE["~"] : 0));
  return compose([shadow, 0, 1], [picture]);
}

const FRAME = `
  eeeee
  dWWWc
  dWWWc
  dWWWc
  ccccc`;

/** In a frame of wood or of dark metal, on a ground of one colour. */
export function framed(content: Picture, ground: number, frame: "wood" | "metal" = "wood"): Picture {
  const metal = frame === "metal" && { e: PALETTE[3], d: PALETTE[2], c: PALETTE[1] };
  const border = stretched(draw(FRAME, { W: ground, ...metal }), content.width + 2, content.height + 2, 1);
  return hanging(outlined(compose([border], [content, 1, 1])));
}
