/** One line of at most `max` characters, with an ellipsis where it was cut. */
export function clipLine(text: string, max: number): string {
  return clip(text.replace(/\s+/g, " "), max);
}

export function clip(text: string, max: number): string {
  const trimmed = text.trim();
  if (trimmed.length <= max) return trimmed;
  // Cutting between the halves of a surrogate pair would leave a broken character.
  return `${trimmed
    .slice(0, max - 1)
    .replace(/\p{Surrogate}$/u, "")
    .trimEnd()}…`;
}

/** At most `max` bytes of UTF-8, by which a model's window is reckoned, and no character in part. */
export function clipBytes(text: string, max: number): string {
  const { read } = new TextEncoder().encodeInto(text.trim(), new Uint8Array(max));
  return text.trim().slice(0, read);
}
