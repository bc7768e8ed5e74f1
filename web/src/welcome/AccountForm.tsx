import { useMutation } from "@tanstack/react-query";
import { useState, type ReactNode } from "react";

import { api, ApiError } from "../api/client";
import { queries, refresh, SESSION } from "../api/queries";
import type { Schema } from "../api/types";
import { setHashParams, useHashParams } from "../shell/useHashParams";
import { Button } from "../ui/Button";
import { TextField } from "../ui/Field";
import { Notice, Problem } from "../ui/States";
import { toast } from "../ui/Toasts";
import { CodeField } from "./CodeField";
import css from "./SignIn.module.css";

export interface Signup {
  open: boolean;
  first: boolean;
}

const OWN = { record: null };

interface AccountFormProps {
  signup: Signup;
  before?: Schema<"Account">;
  /** Its `email` is the only address that it is good for. */
  invitation?: { token: string; email: string | null };
  children?: ReactNode;
}

function asksForCode(error: Error | null): boolean {
  return error instanceof ApiError && error.code === "code_required";
}

function focus(field: HTMLInputElement | null): void {
  field?.focus();
}

async function enter(
  form: FormData,
  isNew: boolean,
  { before, invitation }: AccountFormProps,
): Promise<void> {
  const credentials = { email: form.get("email"), password: form.get("password") };
  const more = isNew ? { invitation: invitation?.token } : { code: form.get("code") };
  await api.post(`${SESSION}/${isNew ? "register" : "login"}`, { ...credentials, ...more }, OWN);
  if (location.hash === "#link=spent") setHashParams(new URLSearchParams());
  if (isNew) {
    const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
    // Apart, so that a zone which the server doesn't know can't cost the name.
    const saved = await Promise.allSettled([
      api.put("/api/profile", { displayName: form.get("name") }, OWN),
      api.put("/api/profile", { timeZone }, OWN),
    ]);
    if (saved.some(({ status }) => status === "rejected")) {
      toast("Your account is made. Check your name and time zone in Settings: one was not saved.");
      await refresh(SESSION);
      if (invitation) setHashParams(new URLSearchParams());
      return;
    }
  }
  if (invitation) {
    location.replace("/");
    return;
  }
  if (before) {
    const now = await api.get<Schema<"BrowserSession">>(SESSION, OWN);
    // No reload, which would lose their unsent files and unsaved corrections.
    if (now.account?.id === before.id) return queries.invalidateQueries();
  }
  // The same address, with nothing left in memory of whoever was signed in before.
  location.reload();
}

export function AccountForm(props: AccountFormProps) {
  const { signup, before, invitation, children } = props;
  const [isNew, setNew] = useState(signup.first || Boolean(invitation));
  const [showsPassword, setShowsPassword] = useState(false);
  const [needsCode, setNeedsCode] = useState(false);
  const entering = useMutation({
    mutationFn: (form: FormData) => enter(form, isNew, props),
    onError: (error) => {
      if (asksForCode(error)) setNeedsCode(true);
    },
  });
  const linkIsSpent = useHashParams().get("link") === "spent";

  return (
    <>
      <div>
        <h1>{isNew ? "Create your account" : "Sign in"}</h1>
        <p className="muted">
          {invitation && "You have been invited. "}
          {isNew ? "Next, add your files or look round a demo." : "Welcome back."}
        </p>
      </div>
      {children}
      {before && !isNew && (
        <Notice>Your session has ended. Sign in to carry on where you were.</Notice>
      )}
      {linkIsSpent && (
        <Notice tone="warn">
          That sign-in link has been used, or has expired. Sign in with your password.
        </Notice>
      )}
      <form
        className="stack"
        method="post"
        onSubmit={(event) => {
          event.preventDefault();
          if (!entering.isPending) entering.mutate(new FormData(event.currentTarget));
        }}
      >
        {isNew && (
          <TextField
            label="Your name"
            name="name"
            autoComplete="name"
            required
            pattern=".*\S.*"
            maxLength={200}
          />
        )}
        <TextField
          label="Email address"
          name="email"
          defaultValue={invitation?.email ?? before?.email}
          readOnly={Boolean(invitation?.email)}
          onChange={() => setNeedsCode(false)}
          inputMode="email"
          autoComplete="username"
          autoCapitalize="none"
          spellCheck={false}
          required
          hint={isNew && "You sign in with it. No mail is sent."}
        />
        <TextField
          label="Password"
          name="password"
          type={showsPassword ? "text" : "password"}
          autoComplete={isNew ? "new-password" : "current-password"}
          autoCapitalize="none"
          spellCheck={false}
          required
          minLength={isNew ? 8 : undefined}
          hint={isNew && "At least 8 characters."}
        />
        <label className="row small">
          <input
            type="checkbox"
            checked={showsPassword}
            onChange={(event) => setShowsPassword(event.target.checked)}
          />
          Show what I type
        </label>
        {needsCode && !isNew && <CodeField ref={focus} />}
        <Problem error={asksForCode(entering.error) ? null : entering.error} />
        <Button type="submit" kind="primary" busy={entering.isPending || entering.isSuccess}>
          {isNew ? "Create account" : "Sign in"}
        </Button>
      </form>
      {!isNew && <Help isClosed={!signup.open} needsCode={needsCode} />}
      {signup.open && !signup.first && (
        <p className={css.other}>
          {isNew ? "Have an account?" : "New here?"}
          <Button
            small
            onClick={() => {
              setNew(!isNew);
              entering.reset();
            }}
          >
            {isNew ? "Sign in instead" : "Create your account"}
          </Button>
        </p>
      )}
    </>
  );
}

function Help({ isClosed, needsCode }: { isClosed: boolean; needsCode: boolean }) {
  return (
    <div className={css.help}>
      <details>
        <summary>Forgotten your password?</summary>
        <p>
          No mail is sent from here. Whoever runs this server can give you a link that sets a new
          one, or set it:
        </p>
        <code>historian users reset-link EMAIL</code>
        <br />
        <code>historian users reset-password EMAIL</code>
      </details>
      {needsCode && (
        <details>
          <summary>Lost your phone and your recovery codes?</summary>
          <p>Whoever runs this server can turn two-step sign-in off:</p>
          <code>historian users clear-two-step EMAIL</code>
        </details>
      )}
      {isClosed && (
        <details>
          <summary>Need an account?</summary>
          <p>Whoever runs this server can invite you:</p>
          <code>historian users invite EMAIL</code>
        </details>
      )}
    </div>
  );
}
