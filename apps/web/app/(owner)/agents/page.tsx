export { AgentsScreen as default } from "@/features/agents/agents-screen";
