/** A key's letter in lower case. On a Korean or Russian layout the key types another, so its place counts. */
export function letterOf({ key, code }: KeyboardEvent): string | undefined {
  return (/^[a-z]$/i.test(key) ? key : /^Key(.)$/.exec(code)?.[1])?.toLowerCase();
}
