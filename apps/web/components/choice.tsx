import { clsx } from "clsx";
import type { ComponentProps, ReactNode } from "react";

interface Props extends Omit<ComponentProps<"input">, "onChange" | "type"> {
  type?: "checkbox" | "radio";
  onChange: (checked: boolean) => void;
}

/** A checkbox or a radio button, with its label as its children. */
export function Choice({ type = "checkbox", onChange, className, children, ...rest }: Props): ReactNode {
  return (
    <label
      className={clsx("flex cursor-pointer items-start gap-2 text-[13px] pointer-coarse:py-1.5", className)}
    >
      <input
        {...rest}
        type={type}
        className="mt-0.5 size-4 shrink-0 accent-solid"
        onChange={(event) => onChange(event.target.checked)}
      />
      <span className="min-w-0">{children}</span>
    </label>
  );
}

export function Choices({
  legend,
  className,
  children,
}: {
  legend: string;
  className?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1.5 text-[13px] font-medium">{legend}</legend>
      <div className={clsx("gap-x-4 gap-y-1.5", className ?? "grid")}>{children}</div>
    </fieldset>
  );
}
