import { LIMITS } from "@/lib/limits";

/** Sent with a question, so that "this job" means something. */
export function currentPage(): string {
  return (location.pathname + location.search).slice(0, LIMITS.path);
}
