export { HomeScreen as default } from "@/features/board/home-screen";
