export { WikiFrame as default } from "@/features/wiki/wiki-frame";
