import { z } from "zod";
import { describeFigures } from "../../advisor/describe.ts";
import { readStoredFigures } from "../../advisor/figures.ts";
import { Refusal } from "../../refusal.ts";
import { defineTool, type Tool } from "../tool.ts";

export const readFigures: Tool = defineTool({
  name: "read_figures",
  description: "The business's revenue, expenses and unpaid invoices.",
  input: z.object({}),
  permission: "auto",
  teams: ["finance"],
  async run(ctx) {
    const figures = await readStoredFigures(ctx);
    if (!figures?.currencies.length) throw new Refusal("no_ledger");
    const whose = figures.sample ? "These are a made-up sample business's, not the owner's.\n" : "";
    return [
      { link: { title: "The business's figures", href: "/advisor" }, text: whose + describeFigures(figures) },
    ];
  },
});
