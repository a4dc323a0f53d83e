import { clsx } from "clsx";
import { LoaderCircle, type LucideIcon } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";

const LOOKS = {
  primary: "bg-solid text-on-solid hover:brightness-110",
  plain: "border-edge bg-card hover:bg-raised border",
  quiet: "text-muted hover:bg-raised hover:text-ink",
};

export function buttonClass(look: keyof typeof LOOKS = "plain", small: boolean = false): string {
  return clsx(
    "inline-flex shrink-0 items-center justify-center gap-1.5 rounded-md font-medium whitespace-nowrap select-none active:opacity-80 disabled:opacity-50",
    small
      ? "h-7 px-2 text-xs pointer-coarse:h-9 pointer-coarse:min-w-9"
      : "h-8 px-3 text-[13px] pointer-coarse:h-10",
    LOOKS[look],
  );
}

interface Props extends ComponentProps<"button"> {
  look?: keyof typeof LOOKS;
  small?: boolean;
  icon?: LucideIcon;
  busy?: boolean;
}

export function Button({
  look,
  small,
  icon: Icon,
  busy,
  disabled,
  className,
  children,
  ...rest
}: Props): ReactNode {
  return (
    <button
      type="button"
      disabled={busy === true || disabled}
      className={clsx(buttonClass(look, small), className)}
      {...rest}
    >
      {busy ? <LoaderCircle size={14} className="animate-spin" /> : Icon && <Icon size={14} />}
      {children}
    </button>
  );
}

/** A small button that is on or off. */
export function Toggle({
  pressed,
  ...rest
}: Omit<Props, "look" | "small" | "className"> & { pressed: boolean }): ReactNode {
  return (
    <Button
      {...rest}
      look="quiet"
      small
      aria-pressed={pressed}
      className="tabular-nums disabled:opacity-100! aria-pressed:bg-accent/10 aria-pressed:text-accent"
    />
  );
}
