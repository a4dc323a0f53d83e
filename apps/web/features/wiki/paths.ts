function encoded(path: string): string {
  return path.split("/").map(encodeURIComponent).join("/");
}

export function wikiPath(path: string, anchor?: string): string {
  return `/wiki/${encoded(path)}${anchor ? `#${encodeURIComponent(anchor)}` : ""}`;
}
