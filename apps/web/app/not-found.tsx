export { NotFound as default } from "@/features/shell/dead-ends";
