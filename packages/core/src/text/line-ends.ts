/** Without a byte order mark, and with \n for every line end. */
export function withPlainEnds(file: string): string {
  return file.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
}

/** With the file's own line ends and byte order mark, so that a diff shows only the edit. */
export function inMannerOf(file: string, content: string): string {
  const lines = withPlainEnds(content).replaceAll("\n", /\r?\n/.exec(file)?.[0] ?? "\n");
  return (file.startsWith("\uFEFF") ? "\uFEFF" : "") + lines;
}
