/** More than this would be slow to draw, and no help. */
export const MAX_MATCHES = 1000;

/** `match` counts the hits through all the texts, from 0. */
export interface Part {
  text: string;
  match?: number;
}

/** Cuts each text at what was typed, in any letter case. */
export function findMatches(texts: string[], typed: string): { parts: Part[][]; total: number } {
  if (!typed) return { parts: texts.map((text) => [{ text }]), total: 0 };
  const pattern = new RegExp(typed.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), "gi");
  let total = 0;
  const parts = texts.map((text) => {
    const cut: Part[] = [];
    let from = 0;
    for (const { 0: hit, index } of text.matchAll(pattern)) {
      if (total === MAX_MATCHES) break;
      cut.push({ text: text.slice(from, index) }, { text: hit, match: total++ });
      from = index + hit.length;
    }
    return [...cut, { text: text.slice(from) }];
  });
  return { parts, total };
}
