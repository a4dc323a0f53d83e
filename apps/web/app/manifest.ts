import type { MetadataRoute } from "next";
import { PAGE_COLOURS, readChoices } from "@/features/pwa/choices";

const SHORTCUTS = [
  { url: "/dev-tasks", en: "Tasks", ko: "작업" },
  { url: "/crons", en: "Jobs", ko: "예약 작업" },
  { url: "/company", en: "Office", ko: "사무실" },
];

const icon = (name: string, size: number): { src: string; sizes: string; type: string } => ({
  src: `/icons/${name}.png`,
  sizes: `${size}x${size}`,
  type: "image/png",
});

export default async function manifest(): Promise<MetadataRoute.Manifest> {
  const { locale } = await readChoices();
  return {
    ...{ id: "/", start_url: "/", scope: "/", display: "standalone" },
    ...{ name: "Jarvis Bridge", short_name: "Jarvis", lang: locale },
    ...{ theme_color: PAGE_COLOURS.light, background_color: PAGE_COLOURS.light },
    icons: [
      icon("192", 192),
      icon("512", 512),
      { ...icon("maskable", 512), purpose: "maskable" },
      { ...icon("badge", 96), purpose: "monochrome" },
    ],
    shortcuts: SHORTCUTS.map(({ url, ...names }) => ({
      url,
      name: names[locale],
      icons: [icon("192", 192)],
    })),
  };
}
