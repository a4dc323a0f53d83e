export { CronsScreen as default } from "@/features/crons/tower/crons-screen";
