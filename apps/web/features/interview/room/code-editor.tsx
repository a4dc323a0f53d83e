// The only file that knows CodeMirror. It is loaded when a coding question is shown.
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, indentOnInput, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { cpp, csharp, java, kotlin } from "@codemirror/legacy-modes/mode/clike";
import { go } from "@codemirror/legacy-modes/mode/go";
import { javascript, typescript } from "@codemirror/legacy-modes/mode/javascript";
import { python } from "@codemirror/legacy-modes/mode/python";
import { rust } from "@codemirror/legacy-modes/mode/rust";
import { standardSQL } from "@codemirror/legacy-modes/mode/sql";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tagHighlighter, tags } from "@lezer/highlight";
import { type ReactNode, useEffect, useEffectEvent, useRef } from "react";
import { Select } from "@/components/form";
import { useMessages } from "@/lib/i18n";
import { lookUp } from "@/lib/keys";
import { useDraft } from "@/lib/use-draft";
import { messages } from "./messages";

const LANGUAGES = {
  JavaScript: javascript,
  TypeScript: typescript,
  Python: python,
  Java: java,
  Kotlin: kotlin,
  Go: go,
  Rust: rust,
  "C / C++": cpp,
  "C#": csharp,
  SQL: standardSQL,
};

const BASICS = [
  lineNumbers(),
  history(),
  indentOnInput(),
  bracketMatching(),
  EditorView.lineWrapping,
  // Tab has no binding, so it moves the focus. Ctrl-Enter is the form's.
  keymap.of([...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"), ...historyKeymap]),
  syntaxHighlighting(
    tagHighlighter([
      { tag: tags.comment, class: "text-muted" },
      { tag: tags.keyword, class: "text-accent" },
      { tag: tags.string, class: "text-good" },
      { tag: [tags.number, tags.atom, tags.typeName], class: "text-warn" },
    ]),
  ),
  EditorView.theme({
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { fontFamily: "var(--font-mono)", lineHeight: "1.6" },
    ".cm-content": { minHeight: "16rem", caretColor: "var(--color-ink) !important" },
    ".cm-gutters": { background: "none", border: "none", color: "var(--color-muted)" },
  }),
];

/** `value` is read when the editor is made. From then on the text is the editor's. */
export default function CodeEditor({
  value,
  onChange,
}: {
  value: string;
  onChange: (text: string) => void;
}): ReactNode {
  const t = useMessages(messages);
  const [{ language }, update] = useDraft("interview:editor", { language: "JavaScript" });
  const parent = useRef<HTMLDivElement>(null);
  const text = useEffectEvent(() => value);
  const changed = useEffectEvent(onChange);

  useEffect(() => {
    const view = new EditorView({
      parent: parent.current ?? undefined,
      doc: text(),
      extensions: [
        BASICS,
        StreamLanguage.define(lookUp(LANGUAGES, language) ?? javascript),
        EditorView.contentAttributes.of({ "aria-label": t.yourAnswer }),
        EditorView.updateListener.of(({ docChanged, state }) => docChanged && changed(state.doc.toString())),
      ],
    });
    return () => view.destroy();
  }, [language, t]);

  return (
    <>
      <div className="flex items-center justify-between gap-3">
        <p className="text-xs text-muted">{t.codeHint}</p>
        <Select
          label={t.codeLanguage}
          hideLabel
          className="w-36 shrink-0"
          value={language}
          options={Object.keys(LANGUAGES).map((name) => [name, name] as const)}
          onChange={(language) => update({ language })}
        />
      </div>
      {/* Under 16 px, a phone would zoom in on it. */}
      <div
        ref={parent}
        className="overflow-hidden rounded-md border border-edge bg-card text-base outline-offset-1 outline-accent focus-within:outline-2 sm:text-[13px]"
      />
    </>
  );
}
