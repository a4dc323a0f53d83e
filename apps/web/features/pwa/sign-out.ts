import { signOut as endLogin } from "next-auth/react";
import { clearDrafts } from "@/lib/use-draft";
import { findRegistration } from "./subscription";
import { SIGN_OUTS } from "./use-device";

/** The browser forgets first, since the end of the login also ends the live stream, which leaves the page. */
export async function signOut(): Promise<void> {
  new BroadcastChannel(SIGN_OUTS).postMessage(performance.timeOrigin);
  clearDrafts();
  // The worker outlives the page, and a slow push service then cannot hold up the sign-out.
  (await findRegistration())?.active?.postMessage("signed-out");
  await endLogin({ redirect: false });
  location.replace("/login");
}
