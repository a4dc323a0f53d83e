export { NewCronScreen as default } from "@/features/crons/editor/editor-screens";
