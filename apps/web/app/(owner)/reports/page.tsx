export { ReportsScreen as default } from "@/features/reports/reports-screen";
