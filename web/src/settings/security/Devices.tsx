import { Monitor, Smartphone, Terminal } from "lucide-react";
import { useState } from "react";

import { api } from "../../api/client";
import { refresh, useApi } from "../../api/queries";
import type { List, Schema } from "../../api/types";
import { formatMoment } from "../../format/dates";
import { Badge } from "../../ui/Badge";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { Card } from "../../ui/Page";
import { Loaded } from "../../ui/States";
import { Row, Rows } from "../Rows";

type Device = Schema<"Device">;

export const DEVICES = "/api/auth/devices";
const HELD = ["Android", "iOS", "iPadOS"];
const TYPED = ["Command line", "curl", "Python"];

function nameOf({ browser, system }: Device): string {
  return [browser, system].filter(Boolean).join(" on ") || "Unknown device";
}

function iconOf({ browser, system }: Device) {
  if (TYPED.includes(browser ?? "")) return Terminal;
  return HELD.includes(system ?? "") ? Smartphone : Monitor;
}

export function Devices() {
  const query = useApi<List<Device>>(DEVICES);
  const [doomed, setDoomed] = useState<Device | "others">();
  const signOut = (path: string) => api.delete(path).finally(() => refresh(DEVICES));
  const close = () => setDoomed(undefined);
  return (
    <Card
      title="Devices"
      lead="Where you are signed in. If one is not yours, sign it out and change your password."
    >
      <Loaded query={query}>
        {({ data: devices }) => (
          <>
            <Rows>
              {devices.map((device) => (
                <DeviceRow key={device.id} device={device} onSignOut={() => setDoomed(device)} />
              ))}
            </Rows>
            {devices.length > 1 && (
              <div className="row">
                <Button onClick={() => setDoomed("others")}>Sign out all others</Button>
              </div>
            )}
          </>
        )}
      </Loaded>
      {doomed === "others" ? (
        <Confirm
          title="Sign out all other devices?"
          action="Sign them out"
          onConfirm={() => signOut(DEVICES)}
          onClose={close}
        >
          <p>You stay signed in here. Your tokens go on working.</p>
        </Confirm>
      ) : (
        doomed && (
          <Confirm
            title="Sign this device out?"
            action="Sign it out"
            onConfirm={() => signOut(`${DEVICES}/${doomed.id}`)}
            onClose={close}
          >
            <p>
              <strong>{nameOf(doomed)}</strong>, signed in {formatMoment(doomed.signedInAt)}, will
              have to sign in again.
            </p>
          </Confirm>
        )
      )}
    </Card>
  );
}

function DeviceRow({ device, onSignOut }: { device: Device; onSignOut: () => void }) {
  const name = nameOf(device);
  const { isCurrent, lastUsedAt } = device;
  return (
    <Row
      icon={iconOf(device)}
      title={
        <>
          {name} {isCurrent && <Badge tone="accent">This device</Badge>}
        </>
      }
      actions={
        !isCurrent && (
          <Button small kind="danger" aria-label={`Sign out ${name}`} onClick={onSignOut}>
            Sign out
          </Button>
        )
      }
    >
      Signed in {formatMoment(device.signedInAt)}
      {!isCurrent && lastUsedAt && ` · Last used about ${formatMoment(lastUsedAt)}`}
    </Row>
  );
}
