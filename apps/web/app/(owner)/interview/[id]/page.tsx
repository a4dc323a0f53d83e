export { RoomScreen as default } from "@/features/interview/room/room-screen";
