export { EditCronScreen as default } from "@/features/crons/editor/editor-screens";
