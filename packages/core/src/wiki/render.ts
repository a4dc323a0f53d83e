// A page as the browser draws it: markdown-it's tokens, with each link and image resolved.
import type { Token } from "markdown-it";
import { z } from "zod";
import type { Context } from "../context.ts";
import { statOf } from "../files/read.ts";
import { readDocument } from "./document.ts";
import type { savePageInput } from "./edit.ts";
import { findWiki } from "./folder.ts";
import { linkIn, nameIn, type Resolver, resolverFor } from "./links.ts";

const leaf = z.object({
  type: z.string(),
  tag: z.string(),
  nesting: z.int(),
  content: z.string().optional(),
  info: z.string().optional(),
  hidden: z.boolean().optional(),
  /** In place of an address, a link has `page` and `anchor`, `image` and `changed`, `tag`, or `missing`. */
  attrs: z.array(z.tuple([z.string(), z.union([z.string(), z.number()])])).optional(),
});
export const drawnPage = z.object({ tokens: z.array(leaf.extend({ children: z.array(leaf).optional() })) });
type Leaf = z.output<typeof leaf>;

/** The text need not have been saved. */
export async function drawPage(
  ctx: Context,
  { path, content }: Pick<z.output<typeof savePageInput>, "path" | "content">,
): Promise<z.output<typeof drawnPage>> {
  const { tokens, links } = readDocument(path, content);
  const resolve = await resolverFor(
    ctx,
    links.map((link) => nameIn(path, link)),
  );
  // Obsidian shows every line break, and a docs folder wraps its lines.
  const isVault = (await statOf((await findWiki(ctx.env)).folder, ".obsidian")) !== null;
  const toLeaf = (token: Token): Leaf => {
    const { type, tag, nesting, content, info, hidden } = token;
    if (type === "softbreak" && !isVault) return { type: "text", tag: "", nesting, content: " " };
    return {
      ...{ type, tag, nesting, attrs: attributesOf(token, path, resolve) },
      ...{ content: (type !== "inline" && content) || undefined, info: info || undefined },
      hidden: hidden || undefined,
    };
  };
  return { tokens: tokens.map((token) => ({ ...toLeaf(token), children: token.children?.map(toLeaf) })) };
}

function attributesOf(token: Token, from: string, resolve: Resolver): Leaf["attrs"] {
  const link = linkIn(token);
  if (!link) return token.attrs ?? undefined;
  const target = resolve(from, link);
  // As a saved resolution links to its discussion.
  if (!target && link.to.startsWith("/posts/")) return token.attrs ?? undefined;
  const attributes = !target
    ? { missing: link.to, ...(link.wikilink && { creatable: 1 }) }
    : target.kind === "image"
      ? { image: target.path, changed: target.modifiedAt, width: token.attrGet("width") ?? "" }
      : { page: target.path, anchor: link.anchor };
  return Object.entries(attributes).flatMap(([name, value]) => (value ? [[name, value]] : []));
}
