/** A line with a date and a time to the second near its start, or a line of a stack trace. */
export const LOG_LINE =
  /^.{0,40}?(?:\d{4}[-/]\d\d[-/]\d\d[ T]|[A-Z][a-z]{2} {1,2}\d\d? |\/\d{4}:)\d\d:\d\d:\d\d|^\s{1,8}(?:at .{1,300}:\d+\)?$|File ".{1,300}", line \d)/gm;
