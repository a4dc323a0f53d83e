import { fileURLToPath } from "node:url";

/** A file in the package, by its path from the root. This module and the bundle are equally deep in it. */
export function shippedFile(name: string): string {
  return fileURLToPath(new URL(`../../../${name}`, import.meta.url));
}
