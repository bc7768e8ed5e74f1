import css from "./QrCode.module.css";

// The blank squares that a scanner needs on each side.
const MARGIN = 4;

/** Black on white in both themes: some apps can't read the reverse. */
export function QrCode({ rows, label }: { rows: string[]; label: string }) {
  const side = rows.length + 2 * MARGIN;
  const runs = rows.flatMap((row, y) =>
    Array.from(
      row.matchAll(/1+/g),
      ({ 0: { length }, index }) => `M${index + MARGIN} ${y + MARGIN}h${length}v1h-${length}z`,
    ),
  );
  return (
    <svg className={css.code} viewBox={`0 0 ${side} ${side}`} role="img" aria-label={label}>
      <rect width={side} height={side} fill="white" />
      <path d={runs.join("")} fill="black" shapeRendering="crispEdges" />
    </svg>
  );
}
