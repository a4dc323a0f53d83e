/** As a part of a regular expression that matches only itself, with or without the `u` flag. */
export function asPattern(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
}
