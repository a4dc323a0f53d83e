/** For text that is already written for cron. It adds no `%`, and leaves each backslash before what it was before. */
export function quote(text: string): string {
  return `'${text.replaceAll("'", String.raw`'\''`)}'`;
}

/** For text that cron and the shell must both leave as it is. */
export function literal(text: string): string {
  return /^[\w./:@+,-]+$/.test(text) ? text : quote(text.replaceAll("%", String.raw`\%`));
}
