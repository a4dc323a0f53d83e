export { LeaderboardScreen as default } from "@/features/leaderboard/leaderboard-screen";
