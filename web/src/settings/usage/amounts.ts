const UNITS = ["KB", "MB", "GB", "TB"];

/** In steps of 1,024, as the operator's limits are. */
export function formatBytes(bytes: number): string {
  let [amount, unit] = [bytes, bytes === 1 ? "byte" : "bytes"];
  for (const larger of UNITS) {
    if (amount < 1024) break;
    [amount, unit] = [amount / 1024, larger];
  }
  return `${amount.toLocaleString("en-GB", { maximumFractionDigits: 1 })} ${unit}`;
}

export function formatCount(count: number): string {
  return count.toLocaleString("en-GB");
}
