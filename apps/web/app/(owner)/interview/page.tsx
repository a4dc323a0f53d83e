export { InterviewsScreen as default } from "@/features/interview/home/interviews-screen";
