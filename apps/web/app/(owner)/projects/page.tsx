export { ProjectsScreen as default } from "@/features/projects/projects-screen";
