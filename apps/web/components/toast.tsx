// Whatever shows a toast imports it from here, which puts the toaster on the page. A page with none goes without.
import { createRoot } from "react-dom/client";
import { Toaster } from "sonner";
import { hydrated } from "../lib/hydrated";

// eslint-disable-next-line no-restricted-imports
export { toast } from "sonner";

// A root that is made before the app's marks the document as listened to, and the app then hears no click or key.
void hydrated.then(() => {
  createRoot(document.body.appendChild(document.createElement("div"))).render(
    <Toaster
      mobileOffset={{ bottom: "calc(72px + var(--safe-bottom))" }}
      toastOptions={{
        className: "bg-card! text-ink! border-edge! font-sans",
        descriptionClassName: "text-muted!",
      }}
    />,
  );
});
