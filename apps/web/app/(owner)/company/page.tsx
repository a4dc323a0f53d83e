export { OfficeScreen as default } from "@/features/office/office-screen";
