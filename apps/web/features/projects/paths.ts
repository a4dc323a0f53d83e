export function projectPath(id: string): string {
  return `/projects/${encodeURIComponent(id)}`;
}
