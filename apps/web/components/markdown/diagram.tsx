import mermaid from "mermaid";
import { type ReactNode, useEffect, useState } from "react";
import { useMessages } from "../../lib/i18n";
import { common } from "../../lib/messages";

interface Picture {
  src: string;
  width: number;
}

/** Shown as an image, in which nothing can run, load or restyle the page. */
async function draw(source: string): Promise<Picture> {
  const chosen = document.documentElement.dataset.theme;
  const dark =
    chosen === "dark" || (chosen !== "light" && matchMedia("(prefers-color-scheme: dark)").matches);
  mermaid.initialize({
    startOnLoad: false,
    securityLevel: "stricter",
    suppressErrorRendering: true,
    theme: dark ? "dark" : "neutral",
    // An image cannot use the page's web font.
    fontFamily: "Arial, sans-serif",
  });
  const { svg, width } = await mermaid.render("diagram", source);
  return { src: `data:image/svg+xml,${encodeURIComponent(svg)}`, width };
}

export default function Diagram({ source, plain }: { source: string; plain: ReactNode }): ReactNode {
  const t = useMessages(common);
  const [picture, setPicture] = useState<Picture | null>();
  useEffect(() => {
    draw(source).then(setPicture, () => setPicture(null));
  }, [source]);

  if (picture) {
    return (
      <figure>
        <img {...picture} alt={source} />
      </figure>
    );
  }
  return (
    <>
      {plain}
      {picture === null && <p className="text-xs text-muted">{t.badDiagram}</p>}
    </>
  );
}
