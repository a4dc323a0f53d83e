export { NewProjectScreen as default } from "@/features/projects/new-project-screen";
