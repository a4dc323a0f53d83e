import type { Outputs } from "@jarvis/api";

export type WikiPage = NonNullable<Outputs["wiki"]["view"]>;
export type WikiTree = Outputs["wiki"]["tree"];
export type ListedPage = WikiTree["pages"][number];
export type WikiStatus = Outputs["wiki"]["status"];
export type Answer = NonNullable<Outputs["wiki"]["question"]["answer"]>;
