export { TasksScreen as default } from "@/features/tasks/list/tasks-screen";
