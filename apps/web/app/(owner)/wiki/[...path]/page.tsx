export { PageScreen as default } from "@/features/wiki/page-screen";
