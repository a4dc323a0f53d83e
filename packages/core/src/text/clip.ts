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
