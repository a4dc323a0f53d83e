import hljs from "highlight.js/lib/common";
import type { ReactNode } from "react";

/** Some grammars are slow on long input. */
const MAX_LENGTH = 20_000;

export default function Highlighted({
  code,
  language,
  plain,
}: {
  code: string;
  language: string;
  plain: ReactNode;
}): ReactNode {
  if (code.length > MAX_LENGTH || !hljs.getLanguage(language)) return plain;
  return (
    <pre tabIndex={0}>
      {/* highlight.js escapes the code that it marks up. */}
      <code dangerouslySetInnerHTML={{ __html: hljs.highlight(code, { language }).value }} />
    </pre>
  );
}
