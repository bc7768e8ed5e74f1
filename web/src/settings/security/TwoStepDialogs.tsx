import { useState } from "react";

import type { Schema } from "../../api/types";
import { Button } from "../../ui/Button";
import { Dialog, DialogActions } from "../../ui/Dialog";
import { TextField } from "../../ui/Field";
import { FormDialog } from "../../ui/FormDialog";
import { Notice } from "../../ui/States";
import { CodeField } from "../../welcome/CodeField";
import { Copyable } from "../Copyable";
import { QrCode } from "./QrCode";

export interface Proof {
  password: string;
  code: string;
}

interface ProofProps {
  title: string;
  action: string;
  withCode?: boolean;
  onProof: (proof: Proof) => Promise<unknown>;
  onClose: () => void;
}

export function ProofDialog({ withCode, onProof, ...dialog }: ProofProps) {
  const [password, setPassword] = useState("");
  const [code, setCode] = useState("");
  return (
    <FormDialog {...dialog} onSubmit={() => onProof({ password, code })}>
      <TextField
        data-autofocus
        required
        label="Your password"
        type="password"
        autoComplete="current-password"
        value={password}
        onChange={(event) => setPassword(event.target.value)}
      />
      {withCode && <CodeField value={code} onChange={(event) => setCode(event.target.value)} />}
    </FormDialog>
  );
}

interface ScanProps {
  enrolment: Schema<"Enrolment">;
  onCode: (code: string) => Promise<unknown>;
  onClose: () => void;
}

export function ScanDialog({ enrolment, onCode, onClose }: ScanProps) {
  const [code, setCode] = useState("");
  return (
    <FormDialog
      title="Add it to your app"
      action="Confirm"
      onSubmit={() => onCode(code)}
      onClose={onClose}
    >
      <p>
        Scan this with your authenticator app, <a href={enrolment.uri}>open it on this device</a>,
        or type in the key.
      </p>
      <QrCode rows={enrolment.qrCode} label="A QR code of the key" />
      <Copyable what="the key" text={enrolment.secret} />
      <TextField
        required
        label="Code from the app"
        hint="Confirming signs you out on other devices."
        inputMode="numeric"
        autoComplete="one-time-code"
        maxLength={100}
        value={code}
        onChange={(event) => setCode(event.target.value)}
      />
    </FormDialog>
  );
}

export function RecoveryDialog({ codes, onClose }: { codes: string[]; onClose: () => void }) {
  return (
    <Dialog title="Your recovery codes" onClose={onClose}>
      <Notice tone="warn">
        They are shown only this once. Keep them away from your phone: if you lose it, each one
        stands in for its code once.
      </Notice>
      <Copyable what="the recovery codes" text={codes.join("\n")} />
      <DialogActions>
        <Button kind="primary" onClick={onClose}>
          I have saved them
        </Button>
      </DialogActions>
    </Dialog>
  );
}
