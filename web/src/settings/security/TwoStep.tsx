import { ShieldCheck, ShieldOff } from "lucide-react";
import { useState } from "react";

import { api } from "../../api/client";
import { refresh, useApi } from "../../api/queries";
import type { Schema } from "../../api/types";
import { Button } from "../../ui/Button";
import { Card } from "../../ui/Page";
import { Loaded } from "../../ui/States";
import { Row, Rows } from "../Rows";
import { DEVICES } from "./Devices";
import { ProofDialog, RecoveryDialog, ScanDialog, type Proof } from "./TwoStepDialogs";

type Recovery = Schema<"RecoveryCodes">;
const TWO_STEP = "/api/auth/two-step";

export function TwoStep() {
  const query = useApi<Schema<"TwoStep">>(TWO_STEP);
  const [asking, setAsking] = useState<"on" | "off" | "renew">();
  const [enrolment, setEnrolment] = useState<Schema<"Enrolment">>();
  const [recovery, setRecovery] = useState<Recovery>();
  const close = () => setAsking(undefined);

  const begin = async ({ password }: Proof) => {
    setEnrolment(await api.post<Schema<"Enrolment">>(TWO_STEP, { password }));
  };
  const getCodes = async (route: string, body: unknown) => {
    setRecovery(await api.post<Recovery>(`${TWO_STEP}/${route}`, body));
    await refresh(TWO_STEP, DEVICES);
  };
  const end = (proof: Proof) => api.delete(TWO_STEP, proof).then(() => refresh(TWO_STEP));

  return (
    <Card
      title="Two-step sign-in"
      lead="Ask for a code from your phone too, so that a stolen password is not enough."
    >
      <Loaded query={query} lines={2}>
        {({ isOn, recoveryCodesLeft }) =>
          isOn ? (
            <Rows>
              <Row
                icon={ShieldCheck}
                tone="accent"
                title="On"
                actions={<Button onClick={() => setAsking("off")}>Turn off</Button>}
              >
                Signing in, and a reset link, ask for a code. Your tokens need none.
              </Row>
              <Row
                title="Recovery codes"
                actions={<Button onClick={() => setAsking("renew")}>Get new codes</Button>}
              >
                {recoveryCodesLeft} left. Each stands in for your app once.
              </Row>
            </Rows>
          ) : (
            <Rows>
              <Row
                icon={ShieldOff}
                title="Off"
                actions={
                  <Button kind="primary" onClick={() => setAsking("on")}>
                    Turn on
                  </Button>
                }
              >
                You need an authenticator app, or a password manager that makes codes.
              </Row>
            </Rows>
          )
        }
      </Loaded>
      {asking === "on" && (
        <ProofDialog
          title="Turn on two-step sign-in"
          action="Continue"
          onProof={begin}
          onClose={close}
        />
      )}
      {asking === "off" && (
        <ProofDialog
          withCode
          title="Turn off two-step sign-in?"
          action="Turn it off"
          onProof={end}
          onClose={close}
        />
      )}
      {asking === "renew" && (
        <ProofDialog
          withCode
          title="Replace your recovery codes?"
          action="Replace them"
          onProof={(proof) => getCodes("recovery-codes", proof)}
          onClose={close}
        />
      )}
      {enrolment && !asking && (
        <ScanDialog
          enrolment={enrolment}
          onCode={(code) => getCodes("confirm", { code })}
          onClose={() => setEnrolment(undefined)}
        />
      )}
      {recovery && !asking && !enrolment && (
        <RecoveryDialog codes={recovery.recoveryCodes} onClose={() => setRecovery(undefined)} />
      )}
    </Card>
  );
}
