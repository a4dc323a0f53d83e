export { WikiScreen as default } from "@/features/wiki/wiki-screen";
