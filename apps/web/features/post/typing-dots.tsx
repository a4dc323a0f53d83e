import type { ReactNode } from "react";

export function TypingDots(): ReactNode {
  return (
    <span aria-hidden className="inline-flex gap-1 px-1">
      {[0, 200, 400].map((delay) => (
        <span
          key={delay}
          className="size-1.5 animate-pulse rounded-full bg-accent"
          style={{ animationDelay: `${delay}ms` }}
        />
      ))}
    </span>
  );
}
