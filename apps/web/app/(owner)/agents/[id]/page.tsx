export { ProfileScreen as default } from "@/features/agents/profile-screen";
