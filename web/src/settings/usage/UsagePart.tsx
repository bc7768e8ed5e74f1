import { useApi } from "../../api/queries";
import type { Schema } from "../../api/types";
import { formatMoment } from "../../format/dates";
import { Card } from "../../ui/Page";
import { Loaded, Notice } from "../../ui/States";
import { Progress } from "../../uploads/FileLine";
import { formatBytes, formatCount } from "./amounts";

export function UsagePart() {
  const query = useApi<Schema<"Usage">>("/api/usage", undefined, { staleTime: 0 });
  return (
    <Loaded query={query}>
      {({ storage, tokens }) => (
        <>
          <Card title="Storage" lead="Every record that you own, whoever added to it.">
            <Gauge
              label="Storage used"
              used={storage.usedBytes}
              limit={storage.limitBytes}
              format={formatBytes}
            />
            <p className="muted small">
              Original files take {formatBytes(storage.fileBytes)}, and events and notes{" "}
              {formatBytes(storage.recordBytes)}.
            </p>
            {storage.limitBytes !== null && storage.usedBytes >= storage.limitBytes && (
              <Notice tone="warn">
                Your storage is full. Delete files that you don't need, or ask whoever runs this
                server for more.
              </Notice>
            )}
          </Card>
          <Card
            title="Model tokens today"
            lead="What OpenAI and Google read and wrote for you. A token is about a short word."
          >
            <Gauge
              label="Model tokens used"
              used={tokens.used}
              limit={tokens.limit}
              format={formatCount}
            />
            <p className="muted small">
              The count starts again on {formatMoment(tokens.resetsAt)}.
            </p>
            {tokens.blocked && <Notice tone="warn">{tokens.blocked}</Notice>}
          </Card>
        </>
      )}
    </Loaded>
  );
}

interface GaugeProps {
  label: string;
  used: number;
  limit: number | null;
  format: (amount: number) => string;
}

function Gauge({ label, used, limit, format }: GaugeProps) {
  return (
    <>
      <p>
        <strong>{format(used)}</strong> {limit ? `of ${format(limit)} used` : "used, with no limit"}
      </p>
      {limit ? <Progress label={label} share={Math.min(1, used / limit)} /> : null}
    </>
  );
}
