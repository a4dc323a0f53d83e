import { type ReactNode, use } from "react";
import { CompanyContext } from "@/lib/company";
import { faceUrl } from "@/lib/pixels/face";

/** The face that the owner or an agent has in the office, or else initials, on a colour that is always the same for one id. */
export function Avatar({ id, name, size = 28 }: { id: string; name: string; size?: number }): ReactNode {
  const hue = Array.from(id).reduce((sum, letter) => (sum * 137 + letter.charCodeAt(0) * 53) % 359, 0);
  const initials = name.split(/\s+/, 2).map((word) => /[\p{L}\p{N}]/u.exec(word)?.[0].toUpperCase());
  const hasFace = use(CompanyContext)?.agents.some((agent) => agent.id === id || id === "owner");
  return (
    <span
      aria-hidden
      className="inline-flex shrink-0 items-center justify-center overflow-hidden rounded-[28%] font-semibold whitespace-nowrap select-none"
      style={{
        width: size,
        height: size,
        fontSize: size * 0.4,
        background: `light-dark(oklch(0.92 0.05 ${hue}), oklch(0.35 0.06 ${hue}))`,
        color: `light-dark(oklch(0.38 0.1 ${hue}), oklch(0.92 0.05 ${hue}))`,
      }}
    >
      {hasFace ? <img src={faceUrl(id)} alt="" className="size-full" /> : initials}
    </span>
  );
}
