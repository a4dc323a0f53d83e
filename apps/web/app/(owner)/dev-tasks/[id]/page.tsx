export { TaskScreen as default } from "@/features/tasks/page/task-screen";
