import type { ReactNode } from "react";

/** Initials on a colour that is always the same for one id. */
export function Avatar({ id, name, size = 28 }: { id: string; name: string; size?: number }): ReactNode {
  const hue = Array.from(id).reduce((sum, letter) => (sum * 137 + letter.charCodeAt(0) * 53) % 359, 0);
  const initials = name.split(/\s+/, 2).map((word) => /[\p{L}\p{N}]/u.exec(word)?.[0].toUpperCase());
  return (
    <span
      aria-hidden
      className="inline-flex shrink-0 items-center justify-center rounded-full font-semibold whitespace-nowrap select-none"
      style={{
        width: size,
        height: size,
        fontSize: size * 0.4,
        background: `light-dark(oklch(0.92 0.05 ${hue}), oklch(0.35 0.06 ${hue}))`,
        color: `light-dark(oklch(0.38 0.1 ${hue}), oklch(0.92 0.05 ${hue}))`,
      }}
    >
      {initials}
    </span>
  );
}
