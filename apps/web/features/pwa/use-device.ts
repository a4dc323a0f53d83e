// Every page of the owner's loads this, so it stays small.
import { useEffect } from "react";

/** A tab that signs out says so here, by its `performance.timeOrigin`. */
export const SIGN_OUTS = "jarvis-sign-outs";

/** Takes the page out of sight after a sign-out, and clears the count on the app's icon. */
export function useDevice(): void {
  useEffect(() => {
    const signOuts = new BroadcastChannel(SIGN_OUTS);
    signOuts.onmessage = ({ data }) => {
      if (data !== performance.timeOrigin) location.replace("/login");
    };
    // Safari keeps a page for the Back button whatever its headers say, and the login may have ended since.
    window.onpageshow = ({ persisted }) => {
      document.body.hidden = persisted;
      if (persisted) location.reload();
    };
    const clearBadge = (): void => {
      if ("clearAppBadge" in navigator) navigator.clearAppBadge().catch(() => undefined);
    };
    window.onfocus = clearBadge;
    clearBadge();
    return () => signOuts.close();
  }, []);
}
