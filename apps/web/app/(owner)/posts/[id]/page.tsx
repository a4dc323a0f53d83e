export { PostScreen as default } from "@/features/post/post-screen";
