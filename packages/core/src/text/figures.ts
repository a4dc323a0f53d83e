/** Any number is taken for one. */
export function hasFigure(text: string): boolean {
  return /\p{Nd}/u.test(text);
}
