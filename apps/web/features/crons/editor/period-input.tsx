import { type ReactNode, useState } from "react";
import { Input, Select } from "@/components/form";
import { useMessages } from "@/lib/i18n";
import { messages } from "./messages";

const UNITS = [1, 60, 3600, 86_400] as const;

interface Props {
  label: string;
  hint: string;
  error: string | undefined;
  optional?: boolean;
  /** All in seconds. Blank is 0. */
  min: number;
  max: number;
  value: number;
  onChange: (seconds: number) => void;
}

/** A length of time, as a number and a unit. */
export function PeriodInput({ label, hint, error, optional, min, max, value, onChange }: Props): ReactNode {
  const t = useMessages(messages);
  const units = UNITS.filter((size) => size >= min && size <= max);
  const [unit, setUnit] = useState<number>(units.findLast((size) => value % size === 0) ?? min);
  const [amount, setAmount] = useState(value ? String(value / unit) : "");
  const change = (text: string, size: number): void => {
    setAmount(text);
    setUnit(size);
    onChange(Math.round(Number(text) * size));
  };
  return (
    <Input
      {...{ label, hint, error }}
      type="number"
      step="any"
      required={!optional}
      min={min / unit}
      max={max / unit}
      value={amount}
      onChange={(text) => change(text, unit)}
      beside={
        <Select
          hideLabel
          label={t.unit(label)}
          className="w-28 shrink-0"
          value={unit}
          options={units.map((size) => [String(size), t.units[size]])}
          onChange={(size) => change(amount, Number(size))}
        />
      }
    />
  );
}
