import { clsx } from "clsx";
import { ChevronDown } from "lucide-react";
import { type AriaAttributes, type ComponentProps, type KeyboardEvent, type ReactNode, useId } from "react";

const CONTROL =
  "border-edge bg-card placeholder:text-muted/80 disabled:bg-raised disabled:text-muted w-full min-w-0 rounded-md border aria-invalid:border-bad data-code:font-mono data-code:text-[13px] px-2.5";

/** For a field that holds a command, a path or a name, which no keyboard should correct. */
export const AS_CODE = {
  spellCheck: false,
  autoCapitalize: "off",
  autoCorrect: "off",
  autoComplete: "off",
  "data-code": true,
} as const;

/** Enter that ends an IME composition never submits. Ctrl-Enter or Cmd-Enter submits from a text area too. */
export function Form({
  onSubmit,
  ...rest
}: Omit<ComponentProps<"form">, "onSubmit"> & { onSubmit: () => void }): ReactNode {
  const onKeyDown = (event: KeyboardEvent<HTMLFormElement>): void => {
    if (event.key !== "Enter") return;
    if (event.nativeEvent.isComposing) {
      event.preventDefault();
    } else if (event.metaKey || event.ctrlKey) {
      event.preventDefault();
      // Through the button, so that a form that is already being sent is not sent again.
      event.currentTarget.querySelector<HTMLButtonElement>("[type=submit]")?.click();
    }
  };
  return (
    <form
      {...rest}
      // Never a GET, which would put a password in the URL if it were sent before the scripts had loaded.
      method="post"
      onKeyDown={onKeyDown}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    />
  );
}

interface Labelled {
  label: string;
  hint?: ReactNode;
  error?: string;
  hideLabel?: boolean;
  /** For the field as a whole. */
  className?: string;
}

type Control<Tag extends "input" | "textarea" | "select"> = Labelled &
  Omit<ComponentProps<Tag>, "onChange"> & { onChange: (value: string) => void };

export function FieldError({ id, children }: { id?: string; children?: string }): ReactNode {
  return (
    children && (
      <p id={id} role="alert" className="text-xs text-bad">
        {children}
      </p>
    )
  );
}

function Field({
  label,
  hint,
  error,
  hideLabel,
  className,
  children,
}: Labelled & { children: (ids: { id: string } & AriaAttributes) => ReactNode }): ReactNode {
  const id = useId();
  return (
    <div className={clsx("flex min-w-0 flex-col gap-1", className)}>
      <label htmlFor={id} className={hideLabel ? "sr-only" : "text-[13px] font-medium"}>
        {label}
      </label>
      {children({
        id,
        "aria-describedby": clsx(error && `${id}-error`, hint && `${id}-hint`) || undefined,
        "aria-invalid": error ? true : undefined,
      })}
      <FieldError id={`${id}-error`}>{error}</FieldError>
      {hint && (
        <p id={`${id}-hint`} className="text-xs text-muted">
          {hint}
        </p>
      )}
    </div>
  );
}

export function Input({
  label,
  hint,
  error,
  hideLabel,
  className,
  beside,
  onChange,
  ...rest
}: Control<"input"> & { beside?: ReactNode }): ReactNode {
  return (
    <Field {...{ label, hint, error, hideLabel, className }}>
      {(ids) => (
        <div className="flex gap-1.5">
          <input
            {...ids}
            {...rest}
            className={clsx(CONTROL, "h-9 text-ellipsis pointer-coarse:h-10")}
            onChange={(e) => onChange(e.target.value)}
          />
          {beside}
        </div>
      )}
    </Field>
  );
}

export function TextArea({
  label,
  hint,
  error,
  hideLabel,
  className,
  onChange,
  ...rest
}: Control<"textarea">): ReactNode {
  return (
    <Field {...{ label, hint, error, hideLabel, className }}>
      {(ids) => (
        <textarea
          {...ids}
          {...rest}
          className={clsx(CONTROL, "py-2")}
          onChange={(e) => onChange(e.target.value)}
        />
      )}
    </Field>
  );
}

export function Select({
  label,
  hint,
  error,
  hideLabel,
  className,
  onChange,
  options,
  ...rest
}: Control<"select"> & { options: (readonly [value: string, text: string])[] }): ReactNode {
  return (
    <Field {...{ label, hint, error, hideLabel, className }}>
      {(ids) => (
        <div className="relative">
          <select
            {...ids}
            {...rest}
            className={clsx(CONTROL, "h-9 appearance-none truncate pr-7 pointer-coarse:h-10")}
            onChange={(e) => onChange(e.target.value)}
          >
            {options.map(([value, text]) => (
              <option key={value} value={value}>
                {text}
              </option>
            ))}
          </select>
          <ChevronDown
            size={14}
            className="pointer-events-none absolute top-1/2 right-2.5 -translate-y-1/2 text-muted"
          />
        </div>
      )}
    </Field>
  );
}
