import { figureOf } from "./looks";
import { compose, draw, outlined } from "./picture";

const known = new Map<string, string>();

/** Someone's head and shoulders, 16 pixels square, as the address of an SVG image. */
export function faceUrl(id: string): string {
  const url = known.get(id) ?? `data:image/svg+xml,${encodeURIComponent(faceSvg(id))}`;
  known.set(id, url);
  return url;
}

function faceSvg(id: string): string {
  const figure = figureOf(id);
  const shoulders = draw("..CCCCCCCCCC.. .CCCCCCCCCCCC.", figure.inks);
  const { width, pixels } = outlined(
    compose([shoulders, 0, 13], [figure.outfit, 0, 13], [figure.head("front")]),
  );
  const paths = new Map<number, string>();
  pixels.forEach((colour, i) =>
    paths.set(colour, `${paths.get(colour) ?? ""}M${i % width} ${Math.floor(i / width)}h1v1h-1z`),
  );
  const shapes = [...paths].map(
    ([colour, d]) => `<path fill="#${colour.toString(16).padStart(8, "0")}" d="${d}"/>`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16" shape-rendering="crispEdges">${shapes.join("")}</svg>`;
}
