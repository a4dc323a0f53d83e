import type { CronView } from "@jarvis/core";

export const TEAMS: Record<NonNullable<CronView["team"]>, { label: string; emoji: string }> = {
  infra: { label: "Infrastructure", emoji: "⚙️" },
  brand: { label: "Brand", emoji: "📣" },
  growth: { label: "Growth", emoji: "🌱" },
  finance: { label: "Finance", emoji: "💰" },
  record: { label: "Records", emoji: "🗄️" },
  ai: { label: "AI and product", emoji: "🧠" },
  audit: { label: "Audit", emoji: "🔍" },
  academy: { label: "Academy", emoji: "📚" },
};
