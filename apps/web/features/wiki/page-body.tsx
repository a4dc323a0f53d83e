import { ImageOff } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { type MarkdownHooks, MarkdownTokens } from "@/components/markdown/markdown";
import { useMessages } from "@/lib/i18n";
import { messages } from "./messages";
import { headingId, tagPath, wikiPath } from "./paths";
import type { WikiPage } from "./types";

const HOOKS: MarkdownHooks = {
  // The title is the page's first level.
  heading: (level, { id }) => ({ level: Math.max(level, 2), id: headingId(id ?? "") }),

  link({ page, anchor, image, changed, tag, missing, creatable }, children) {
    if (missing) return <Missing {...{ missing, creatable }}>{children}</Missing>;
    if (image) {
      return (
        <a href={imagePath(image, changed)} target="_blank" className="link">
          {children}
        </a>
      );
    }
    const href = tag ? tagPath(tag) : page && wikiPath(page, anchor);
    return href ? (
      <Link href={href} prefetch={false} className="link">
        {children}
      </Link>
    ) : undefined;
  },

  image({ image, changed, width, src }, alt) {
    if (image)
      return (
        <img src={imagePath(image, changed)} alt={alt} width={width} loading="lazy" className="inline" />
      );
    return src ? undefined : <MissingImage alt={alt} />;
  },
};

/** `changed` makes the browser fetch it again when the file changes. */
function imagePath(path: string, changed: string = ""): string {
  return `/api/wiki-image?${new URLSearchParams({ path, changed }).toString()}`;
}

export function PageBody({ tokens }: Pick<WikiPage, "tokens">): ReactNode {
  return (
    <div className="long-read">
      <MarkdownTokens tokens={tokens} hooks={HOOKS} />
    </div>
  );
}

function Missing({
  missing,
  creatable,
  children,
}: {
  missing: string;
  creatable?: string;
  children: ReactNode;
}): ReactNode {
  const look = {
    title: useMessages(messages).notInWiki(missing),
    className: "text-muted underline decoration-dotted underline-offset-2",
  };
  return creatable ? (
    <Link href={wikiPath(missing)} prefetch={false} {...look}>
      {children}
    </Link>
  ) : (
    <span {...look}>{children}</span>
  );
}

function MissingImage({ alt }: { alt: string }): ReactNode {
  return (
    <span className="text-muted">
      <ImageOff size={14} className="mr-1 inline align-[-0.15em]" />
      {useMessages(messages).notInWiki(alt)}
    </span>
  );
}
