export { ProjectScreen as default } from "@/features/projects/project-screen";
