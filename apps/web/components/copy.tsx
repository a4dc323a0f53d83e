import { clsx } from "clsx";
import { Check, Copy } from "lucide-react";
import { type ComponentProps, type ReactNode, useState } from "react";
import { useMessages } from "@/lib/i18n";
import { common } from "@/lib/messages";
import { Button } from "./button";

/** A page that is served over plain HTTP has no clipboard, and so no button. */
export function CopyButton({ text, ...rest }: ComponentProps<typeof Button> & { text: string }): ReactNode {
  const t = useMessages(common);
  const [copied, setCopied] = useState<string>();
  return (
    isSecureContext && (
      <Button
        {...rest}
        icon={copied === text ? Check : Copy}
        onClick={() => void navigator.clipboard.writeText(text).then(() => setCopied(text))}
        onBlur={() => setCopied(undefined)}
      >
        {copied === text ? t.copied : t.copy}
      </Button>
    )
  );
}

/** Text to take elsewhere. One click selects all of it. Several lines scroll, so that none looks like two. */
export function CopyBlock({ label, hint, text }: { label: string; hint?: string; text: string }): ReactNode {
  return (
    <div role="group" aria-label={label} className="min-w-0">
      <div className="flex min-h-7 items-center justify-between gap-2">
        <p className="text-[13px] font-medium">
          {label} {hint && <span className="ml-1 text-xs font-normal text-muted">{hint}</span>}
        </p>
        <CopyButton look="quiet" small text={text} />
      </div>
      <pre
        tabIndex={0}
        className={clsx(
          "max-h-72 overflow-auto rounded-md bg-raised px-3 py-2 text-xs leading-5 select-all",
          !text.includes("\n") && "whitespace-pre-wrap",
        )}
      >
        {text}
      </pre>
    </div>
  );
}
