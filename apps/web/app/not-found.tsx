export { NoSuchRoute as default } from "@/features/shell/dead-ends";
