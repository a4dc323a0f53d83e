export interface Figure {
  name: string;
  value: number;
  unit: string;
  floor?: number;
}

function rounded(value: number): string {
  return value.toLocaleString("en", { maximumSignificantDigits: 3 });
}

/** Prints each figure as it comes. One that was measured before, on a smaller board, is compared with that. */
export class Report {
  private readonly first = new Map<string, number>();

  heading(text: string): void {
    console.log(`\n${text}`);
  }

  add({ name, value, unit, floor }: Figure): void {
    const before = this.first.get(name);
    if (before === undefined) this.first.set(name, value);
    const growth = before === undefined ? undefined : unit === "a second" ? before / value : value / before;
    const cells = [
      `${rounded(value).padStart(7)} ${unit}`,
      floor === undefined ? "" : `floor ${rounded(floor)}`,
      growth === undefined ? "" : `${growth.toFixed(2)} times the cost`,
    ];
    console.log(`  ${name.padEnd(36)}${cells.map((cell) => cell.padEnd(18)).join("")}`.trimEnd());
  }
}
