import Link from "next/link";
import type { ReactNode } from "react";
import type { Debate } from "@/lib/types";
import { wikiPath } from "./paths";

type Props = Pick<Debate["evidence"][number], "kind" | "postId" | "path" | "anchor" | "href"> & {
  children: string;
};

/** Leads to where a piece of evidence is from, if that has a page here. */
export function SourceLink({ kind, postId, path, anchor, href: given, children }: Props): ReactNode {
  const href = given ?? (postId ? `/posts/${postId}` : kind === "wiki" && path && wikiPath(path, anchor));
  if (!href) return children;
  return (
    <Link href={href} prefetch={false} className="link">
      {children}
    </Link>
  );
}
