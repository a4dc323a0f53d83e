// The controls for how a file is read.
import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Choice, Choices as Radios } from "@/components/choice";
import { Fold } from "@/components/fold";
import { Input, Select } from "@/components/form";
import { useLocale, useMessages } from "@/lib/i18n";
import { lookUp } from "@/lib/keys";
import { currencyName } from "../money";
import type { Choices, Decision, Field, Preview } from "../types";
import { messages } from "./messages";

const MOST_RADIOS = 4;

type OnAnswer = (id: string, value: string) => void;

interface Props {
  preview: Preview;
  choices: Choices;
  onChange: (choices: Choices) => void;
}

function useWords(): (decision: Decision) => { question: string; options: (readonly [string, string])[] } {
  const t = useMessages(messages);
  const locale = useLocale();
  return ({ topic, about, options }) => ({
    question: t.questions[topic](about ?? ""),
    options: options.map((option) => {
      if (topic === "sheet") return [option, option];
      const isCurrency = topic === "currency" || topic === "sign";
      return [
        option,
        isCurrency ? currencyName(option, locale) : (lookUp(t.answers[topic], option) ?? option),
      ];
    }),
  });
}

export function Question({
  decision,
  value,
  onAnswer,
}: {
  decision: Decision;
  value?: string;
  onAnswer: OnAnswer;
}): ReactNode {
  const t = useMessages(messages);
  const { id, example } = decision;
  const { question, options } = useWords()(decision);
  return (
    <div className={clsx("rounded-lg border p-3", value === undefined && "border-accent bg-accent/5")}>
      {options.length > MOST_RADIOS ? (
        <Select
          label={question}
          options={value ? options : [["", ""], ...options]}
          value={value ?? ""}
          onChange={(option) => onAnswer(id, option)}
        />
      ) : (
        <Radios legend={question}>
          {options.map(([option, text]) => (
            <Choice
              key={option}
              type="radio"
              name={id}
              checked={option === value}
              onChange={() => onAnswer(id, option)}
            >
              {text}
            </Choice>
          ))}
        </Radios>
      )}
      {example && <p className="mt-1.5 text-xs text-muted">{t.example(example.line, example.text)}</p>}
    </div>
  );
}

export function ColumnChoices({ preview: { columns }, choices, onChange }: Props): ReactNode {
  const t = useMessages(messages);
  const options = [["", t.unused] as const, ...Object.entries(t.fields)];
  const assign = (index: number, field: string): void => {
    const was = columns[index]?.field;
    onChange({
      ...choices,
      columns: { ...choices.columns, ...(was && { [was]: null }), ...(field && { [field as Field]: index }) },
    });
  };
  return (
    <Fold title={t.columns} startsOpen>
      <ul className="grid gap-x-4 gap-y-3 sm:grid-cols-3">
        {columns.map(
          ({ header, examples, field }, index) =>
            (field !== null || examples.length > 0) && (
              <li key={index} className="min-w-0">
                <Select
                  label={header || t.column(index + 1)}
                  hint={<span className="block truncate">{examples.join(" · ")}</span>}
                  options={options}
                  value={field ?? ""}
                  onChange={(chosen) => assign(index, chosen)}
                />
              </li>
            ),
        )}
      </ul>
    </Fold>
  );
}

/** What the file made evident. The owner can still overrule it. */
export function Settled({ preview, choices, onAnswer, onChange }: Props & { onAnswer: OnAnswer }): ReactNode {
  const t = useMessages(messages);
  const wordsFor = useWords();
  return (
    <Fold title={t.settled} lazy>
      <div className="grid items-end gap-x-4 gap-y-3 sm:grid-cols-2">
        <Input
          label={t.headerLine}
          type="number"
          min={0}
          defaultValue={preview.headerLine ?? 0}
          onChange={(line) =>
            /^\d+$/.test(line) && onChange({ answers: choices.answers, headerLine: Number(line) })
          }
        />
        {preview.decisions.map((decision) => {
          const { question, options } = wordsFor(decision);
          const value = choices.answers?.[decision.id] ?? decision.value ?? "";
          return (
            !decision.asked && (
              <Select
                key={decision.id}
                label={question}
                options={options}
                value={value}
                onChange={(option) => onAnswer(decision.id, option)}
              />
            )
          );
        })}
      </div>
    </Fold>
  );
}
