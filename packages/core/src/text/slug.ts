/** Letters a to z, digits, `-` and `_`, as fit an address or a branch's name. It is empty for a text that has none. */
export function slugOf(text: string, most: number = 60): string {
  const plain = text
    .normalize("NFKD")
    .replace(/\p{Mark}/gu, "")
    .toLowerCase();
  return (plain.match(/[a-z0-9_]+/g) ?? []).join("-").slice(0, most).replace(/-$/, "");
}

/** `wanted`, or else the first of `wanted-2`, `wanted-3`… that is not taken. */
export function firstFree(wanted: string, taken: ReadonlySet<string>, separator: string = "-"): string {
  let name = wanted;
  for (let n = 2; taken.has(name); n++) name = `${wanted}${separator}${n}`;
  return name;
}
