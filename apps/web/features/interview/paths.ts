export function interviewPath(id: string, turn?: number): string {
  return `/interview/${encodeURIComponent(id)}${turn ? `?turn=${turn}` : ""}`;
}
