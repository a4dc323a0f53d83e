let resolve: () => void;

/** Settles once the app's own root has taken over the document, and so never on the server. */
export const hydrated: Promise<void> = new Promise((settle) => (resolve = settle));

export function markHydrated(): void {
  resolve();
}
