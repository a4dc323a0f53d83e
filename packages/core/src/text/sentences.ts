export function sentencesOf(text: string): string[] {
  return text.split(/(?<=[.!?]) +|(?<=[。！？])|\n/).flatMap((sentence) => sentence.trim() || []);
}
