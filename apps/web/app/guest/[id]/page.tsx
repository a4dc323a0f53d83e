export { GuestPostScreen as default } from "@/features/guest/guest-post-screen";
