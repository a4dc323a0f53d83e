export function taskPath(id: string): string {
  return `/dev-tasks/${encodeURIComponent(id)}`;
}
