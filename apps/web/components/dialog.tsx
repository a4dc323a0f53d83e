import { clsx } from "clsx";
import { X } from "lucide-react";
import { Dialog as Radix } from "radix-ui";
import { type ReactNode, useState } from "react";
import { useMessages } from "@/lib/i18n";
import { common } from "@/lib/messages";
import { Button } from "./button";
import { Form } from "./form";

interface DialogProps {
  title: string;
  onClose: () => void;
  wide?: boolean;
  /** With no padding, and a title that is only read out. */
  bare?: boolean;
  children?: ReactNode;
}

/** Open for as long as it is rendered. */
export function Dialog({ title, onClose, wide, bare, children }: DialogProps): ReactNode {
  const t = useMessages(common);
  // Radix gives the focus back only to a trigger of its own.
  const [opener] = useState(() => document.activeElement as HTMLElement | null);
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className="fixed inset-0 z-40 scroll-pb-20 overflow-y-auto overscroll-contain bg-scrim px-[max(0.75rem,var(--safe-left),var(--safe-right))] pt-3 pb-[max(0.75rem,var(--safe-bottom))] sm:pt-[9vh]">
          <Radix.Content
            aria-describedby={undefined}
            onCloseAutoFocus={() => opener?.focus()}
            className={clsx(
              "relative mx-auto card shadow-2xl outline-none",
              !bare && "p-4 sm:p-5",
              wide ? "max-w-2xl" : "max-w-md",
            )}
          >
            <Radix.Title className={bare ? "sr-only" : "mb-4 pr-8 text-base font-semibold"}>
              {title}
            </Radix.Title>
            {children}
            <Button
              look="quiet"
              small
              icon={X}
              aria-label={t.close}
              onClick={onClose}
              className="absolute top-3.5 right-3 pointer-coarse:top-2.5 pointer-coarse:right-2"
            />
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}

interface ActionProps extends DialogProps {
  action: string;
  /** A second way out, before Cancel. */
  other?: ReactNode;
  /** Where "Cancel" could be taken for the action. */
  cancelLabel?: string;
  busy: boolean;
  disabled?: boolean;
  onAction: () => void;
  onCancel?: () => void;
}

/** A dialog that ends in Cancel and one action: a confirmation, or a short form. */
export function ActionDialog({
  action,
  other,
  cancelLabel,
  busy,
  disabled,
  onAction,
  onCancel,
  children,
  ...dialog
}: ActionProps): ReactNode {
  const t = useMessages(common);
  return (
    <Dialog {...dialog}>
      <Form onSubmit={onAction} className="flex flex-col gap-3">
        {children}
        {/* It stays in reach under a long form, and above a phone's keyboard. */}
        <div className="sticky -bottom-3 -mx-4 mt-1 -mb-4 flex flex-wrap justify-end gap-2 rounded-b-lg border-t bg-card px-4 py-3 sm:-mx-5 sm:-mb-5 sm:px-5">
          {other}
          <Button onClick={onCancel ?? dialog.onClose}>{cancelLabel ?? t.cancel}</Button>
          <Button type="submit" look="primary" busy={busy} disabled={disabled}>
            {action}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
