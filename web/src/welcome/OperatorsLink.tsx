import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";

import { api, ApiError } from "../api/client";
import type { Schema } from "../api/types";
import { Loaded, Notice } from "../ui/States";
import { AccountForm } from "./AccountForm";
import { ResetForm } from "./ResetForm";

export interface Link {
  kind: "invitation" | "reset";
  token: string;
}

export function linkIn(params: URLSearchParams): Link | undefined {
  for (const kind of ["invitation", "reset"] as const) {
    const token = params.get(kind);
    if (token) return { kind, token };
  }
}

/** An invitation or a reset link. Opening it spends nothing. */
export function OperatorsLink({ link, signedIn }: { link: Link; signedIn?: Schema<"Account"> }) {
  const { kind, token } = link;
  const notice = signedIn && (
    <Notice>
      This browser is signed in as {signedIn.email}. Going on replaces that sign-in.{" "}
      <a href="/">Go back</a>
    </Notice>
  );
  return kind === "invitation" ? (
    <Checked<Schema<"Invitation">> path="/api/auth/invitation" token={token}>
      {({ email }) => (
        <AccountForm signup={{ open: false, first: false }} invitation={{ token, email }}>
          {notice}
        </AccountForm>
      )}
    </Checked>
  ) : (
    <Checked<Schema<"ResetLink">> path="/api/auth/reset-link" token={token}>
      {(account) => (
        <ResetForm token={token} account={account}>
          {notice}
        </ResetForm>
      )}
    </Checked>
  );
}

interface CheckedProps<Reply> {
  path: string;
  token: string;
  children: (reply: Reply) => ReactNode;
}

function Checked<Reply>({ path, token, children }: CheckedProps<Reply>) {
  const query = useQuery({
    queryKey: [path, token],
    queryFn: () => api.post<Reply>(path, { token }, { record: null }),
    staleTime: Infinity,
  });
  if (query.error instanceof ApiError && query.error.code === "link_spent") {
    return (
      <>
        <h1>This link no longer works</h1>
        <Notice tone="warn">{query.error.message}</Notice>
        <a href="/">Go to Health Historian</a>
      </>
    );
  }
  return (
    <Loaded query={query} lines={6}>
      {children}
    </Loaded>
  );
}
