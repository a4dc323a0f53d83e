export { LoginScreen as default } from "@/features/access/login-screen";
