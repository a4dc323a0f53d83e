export { AdvisorScreen as default } from "@/features/advisor/advisor-screen";
