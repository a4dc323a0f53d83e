import type { Inputs, Outputs } from "@jarvis/api";

type Out = Outputs["advisor"];

export type Advisor = Out["get"];
export type Upload = Advisor["uploads"][number];
export type CurrencyFigures = Out["figures"]["currencies"][number];
export type Recommendation = Out["recommendations"]["items"][number];
export type Preview = Out["preview"];
export type Result = NonNullable<Preview["result"]>;
export type Decision = Preview["decisions"][number];
export type Field = Preview["missing"][number];
export type Choices = NonNullable<Inputs["advisor"]["preview"]["choices"]>;
