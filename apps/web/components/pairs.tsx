import { clsx } from "clsx";
import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/button";
import { AS_CODE, FieldError, Input, TextArea } from "@/components/form";
import { useMessages } from "@/lib/i18n";
import { LIMITS } from "@/lib/limits";
import { common } from "@/lib/messages";

export interface Pair {
  name: string;
  value: string;
}

export function withoutBlanks(pairs: Pair[]): Pair[] {
  return pairs.filter(({ name, value }) => name.trim() || value);
}

interface Props {
  /** Where its errors are. The values of `secrets` are hidden. */
  field: string;
  texts: Record<"legend" | "hint" | "add" | "one", string>;
  pairs: Pair[];
  /** By path, such as `env.0.name`. */
  errors: Partial<Record<string, string>>;
  /** The secrets that the server has. */
  stored?: { name: string; lost: boolean }[];
  onChange: (pairs: Pair[]) => void;
}

/** Rows of a name and a value. */
export function Pairs({ field, texts, pairs, errors, stored = [], onChange: set }: Props): ReactNode {
  const t = useMessages(common).pairs;
  const { legend, hint, add, one } = texts;
  const secret = field === "secrets";
  return (
    <fieldset className="flex min-w-0 flex-col items-start gap-1.5">
      <legend className="text-[13px] font-medium">{legend}</legend>
      <p className="text-xs text-muted">{hint}</p>
      {pairs.map((pair, i) => {
        const saved = stored.find(({ name }) => name === pair.name.trim());
        return (
          <div
            key={i}
            className="grid w-full grid-cols-[minmax(0,2fr)_minmax(0,3fr)_auto] items-start gap-1.5"
          >
            <Input
              {...AS_CODE}
              hideLabel
              label={t.pairName(one, i + 1)}
              placeholder={t.name}
              maxLength={LIMITS.name}
              value={pair.name}
              error={errors[`${field}.${i}.name`]}
              onChange={(name) => set(pairs.with(i, { ...pair, name }))}
            />
            {/* An input would drop the line breaks of a pasted key, unseen. */}
            <TextArea
              {...AS_CODE}
              rows={1}
              wrap="off"
              required={secret && pair.name !== "" && !saved}
              className={clsx(
                "[&>textarea]:h-9 [&>textarea]:resize-none [&>textarea]:[scrollbar-width:none] pointer-coarse:[&>textarea]:h-10",
                secret && pair.value && "[&>textarea]:[-webkit-text-security:disc]",
              )}
              hideLabel
              label={t.pairValue(one, i + 1)}
              placeholder={saved && !saved.lost ? t.kept : t.value}
              value={pair.value}
              error={saved?.lost && !pair.value ? t.lost : errors[`${field}.${i}.value`]}
              onChange={(value) => set(pairs.with(i, { ...pair, value }))}
            />
            <Button
              look="quiet"
              icon={X}
              className="min-h-9 px-2!"
              aria-label={t.pairRemove(one, i + 1)}
              onClick={() => set(pairs.toSpliced(i, 1))}
            />
          </div>
        );
      })}
      <FieldError>{errors[field]}</FieldError>
      <Button
        small
        icon={Plus}
        disabled={pairs.length >= LIMITS.variables}
        onClick={() => set([...pairs, { name: "", value: "" }])}
      >
        {add}
      </Button>
    </fieldset>
  );
}
