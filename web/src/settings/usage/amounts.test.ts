import { expect, test } from "vitest";

import { formatBytes } from "./amounts";

test("a size takes the largest unit that it fills", () => {
  const sizes = [0, 1, 1023, 1536, 100 * 1024 ** 2, 5 * 1024 ** 3];
  expect(sizes.map(formatBytes).join(", ")).toBe(
    "0 bytes, 1 byte, 1,023 bytes, 1.5 KB, 100 MB, 5 GB",
  );
});
