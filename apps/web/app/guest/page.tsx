export { GuestBoardScreen as default } from "@/features/guest/guest-board-screen";
