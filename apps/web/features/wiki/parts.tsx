import { Lock } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { Badge } from "@/components/badge";
import { useMessages } from "@/lib/i18n";
import { messages } from "./messages";
import { tagPath } from "./paths";

export function TagLink({ tag, pages }: { tag: string; pages?: number }): ReactNode {
  return (
    <Link
      href={tagPath(tag)}
      prefetch={false}
      className="rounded bg-raised px-1.5 py-1 text-xs hover:bg-line pointer-coarse:py-2"
    >
      #{tag} {pages !== undefined && <span className="text-muted tabular-nums">{pages}</span>}
    </Link>
  );
}

export function PrivateBadge(): ReactNode {
  return (
    <Badge tone="warn" icon={Lock}>
      {useMessages(messages).private}
    </Badge>
  );
}
