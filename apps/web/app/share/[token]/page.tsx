import type { Metadata } from "next";

export { SharedScreen as default } from "@/features/interview/report/shared-screen";

export const metadata: Metadata = { robots: { index: false, follow: false }, referrer: "no-referrer" };
