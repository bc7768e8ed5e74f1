import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";

import { api } from "../api/client";
import { SESSION } from "../api/queries";
import type { Schema } from "../api/types";
import { Button } from "../ui/Button";
import { TextField } from "../ui/Field";
import { Problem } from "../ui/States";
import { CodeField } from "./CodeField";

interface ResetFormProps {
  token: string;
  account: Schema<"ResetLink">;
  children?: ReactNode;
}

async function reset(token: string, form: FormData): Promise<void> {
  const newPassword = form.get("password");
  if (form.get("again") !== newPassword) {
    throw new Error("The two new passwords differ. Type them again.");
  }
  const body = { token, newPassword, code: form.get("code") };
  await api.post(`${SESSION}/reset`, body, { record: null });
  location.replace("/");
}

export function ResetForm({ token, account, children }: ResetFormProps) {
  const saving = useMutation({ mutationFn: (form: FormData) => reset(token, form) });
  return (
    <>
      <div>
        <h1>Set a new password</h1>
        <p className="muted">It signs you out everywhere else, and ends your tokens.</p>
      </div>
      {children}
      <form
        className="stack"
        method="post"
        onSubmit={(event) => {
          event.preventDefault();
          if (!saving.isPending) saving.mutate(new FormData(event.currentTarget));
        }}
      >
        <TextField label="Email address" autoComplete="username" value={account.email} readOnly />
        <TextField
          label="New password"
          name="password"
          type="password"
          autoComplete="new-password"
          required
          minLength={8}
          hint="At least 8 characters."
        />
        <TextField
          label="New password again"
          name="again"
          type="password"
          autoComplete="new-password"
          required
        />
        {account.needsCode && <CodeField />}
        <Problem error={saving.error} />
        <Button type="submit" kind="primary" busy={saving.isPending || saving.isSuccess}>
          Save password
        </Button>
      </form>
    </>
  );
}
