/** Controls, marks of direction, zero widths, fillers and odd spaces: all but the space, the tab and the line feed. */
const UNSEEN = /((?:(?![ \t\n])[\p{C}\p{Z}\p{DI}\u2800])+)/u;

/** A text in pieces, with each run of characters that would not show, or would reorder it, as their code points. */
export function spellOutUnseen(text: string): { text: string; unseen: boolean }[] {
  return text.split(UNSEEN).map((piece, i) => {
    const unseen = i % 2 === 1;
    return { text: unseen ? Array.from(piece, codeOf).join(" ") : piece, unseen };
  });
}

function codeOf(character: string): string {
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}`;
}
