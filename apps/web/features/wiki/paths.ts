import { usePathname } from "next/navigation";

/** With a prefix, so that no heading takes the id of a part of the app. */
export function headingId(anchor: string): string {
  return `h-${anchor}`;
}

export function wikiPath(path: string, anchor?: string): string {
  const hash = anchor ? `#${encodeURIComponent(headingId(anchor))}` : "";
  return `/wiki/${path.split("/").map(encodeURIComponent).join("/")}${hash}`;
}

export function tagPath(tag: string): string {
  return `/wiki?${new URLSearchParams({ tag }).toString()}`;
}

export function questionPath(id: string): string {
  return `/wiki?ask=${id}`;
}

/** The page that the address names. Empty on the wiki's own first screen. */
export function usePagePath(): string {
  return decodeURIComponent(usePathname().slice("/wiki/".length));
}

export function folderOf(path: string): string {
  return path.split("/").slice(0, -1).join("/");
}
