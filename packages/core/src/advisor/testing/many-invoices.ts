/** Unpaid invoices of 1.00, 2.00 and so on up to 100.00, and again. */
export function manyInvoices(count: number): string {
  const rows = Array.from(
    { length: count },
    (_, i) => `INV-${i},Customer ${i % 900},2026-1${i % 3}-1${i % 10},${(i % 100) + 1}.00,Unpaid`,
  );
  return ["Invoice number,Customer,Date,Total,Status", ...rows].join("\n");
}
