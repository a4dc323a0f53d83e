// For tests only: SQL for `alterDatabase`.

export const FROM_THE_FUTURE = "INSERT INTO _migrations VALUES ('9999_future')";

/** The database still opens and answers, and only an integrity check finds the fault. It needs one post. */
export const BREAK_AN_INDEX = `PRAGMA writable_schema = ON;
  UPDATE sqlite_schema SET sql = replace(sql, '("title"', '("content"') WHERE name = 'Post_title_createdAt_idx'`;
