export { TasksScreen as default } from "@/features/tasks/tasks-screen";
