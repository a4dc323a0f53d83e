import type { ReactNode } from "react";
import { Select } from "@/components/form";
import { useMessages } from "@/lib/i18n";
import type { Category, Level } from "../types";
import { words } from "../words";

export interface Subject {
  category: Category;
  level: Level;
}

export function SubjectFields({
  value,
  onChange,
}: {
  value: Subject;
  onChange: (change: Partial<Subject>) => void;
}): ReactNode {
  const t = useMessages(words);
  return (
    <div className="grid grid-cols-[2fr_1fr] gap-3">
      <Select
        label={t.category}
        value={value.category}
        options={Object.entries(t.categories)}
        onChange={(category) => onChange({ category: category as Category })}
      />
      <Select
        label={t.level}
        value={value.level}
        options={Object.entries(t.levels)}
        onChange={(level) => onChange({ level: level as Level })}
      />
    </div>
  );
}
