import type { Outputs } from "@jarvis/api";

type Of = Outputs["interview"];

export type Interview = Of["get"];
export type Turn = Interview["turns"][number];
/** As much as a share link shows too. */
export type Report = Of["shared"];
export type ReportTurn = Report["turns"][number];
export type Summary = Omit<Report, "turns">;
export type Grade = NonNullable<ReportTurn["grade"]>;
export type Said = NonNullable<ReportTurn["unscored"]>;
export type Point = Grade["points"][number];
export type Level = Report["difficulty"];
export type Options = Of["options"];
export type Category = OwnQuestion["category"];
export type Progress = Of["progress"];
export type OwnQuestion = Of["questions"][number];
export type Note = Of["notes"]["items"][number];
