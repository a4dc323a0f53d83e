export { CronScreen as default } from "@/features/crons/job/cron-screen";
