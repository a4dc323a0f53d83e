export { SetUpScreen as default } from "@/features/access/set-up-screen";
