/** Besides text, these are kept. */
const COMMANDS = ["Enter", "Escape", "ArrowUp", "ArrowDown"];
/** Moving the focus would cut an IME's syllable in two, so it waits for a pause of this long. */
const COMPOSING_MS = 500;

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** An unseen field that takes what is typed while the real one is on its way. */
export class TypeAhead {
  private readonly opener = document.activeElement as HTMLElement | null;
  private readonly box = document.createElement("input");
  private readonly commands: string[] = [];
  private composedAt = -Infinity;

  constructor() {
    // A phone zooms in on a field with smaller text.
    this.box.className = "pointer-events-none fixed top-0 left-0 size-px text-base opacity-0";
    this.box.addEventListener("compositionupdate", () => (this.composedAt = performance.now()));
    this.box.addEventListener("keydown", ({ key, isComposing }) => {
      if (COMMANDS.includes(key) && !isComposing) this.commands.push(key);
    });
    document.body.appendChild(this.box).focus();
  }

  /** `show` must render the real field and focus it before it returns. */
  async handOver(show: () => void): Promise<void> {
    while (performance.now() - this.composedAt < COMPOSING_MS) await pause(50);
    if (!this.box.isConnected) return;
    this.remove();
    show();
    const field = document.activeElement;
    if (this.box.value && (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)) {
      field.setRangeText(this.box.value, field.selectionStart ?? 0, field.selectionEnd ?? 0, "end");
      field.dispatchEvent(new Event("input", { bubbles: true }));
    }
    for (const key of this.commands) {
      await pause(0);
      field?.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }));
    }
  }

  /** The focus goes back, since that is where a dialog looks to learn what opened it. */
  remove(): void {
    if (document.activeElement === this.box) this.opener?.focus({ preventScroll: true });
    this.box.remove();
  }
}
