import { useQuery } from "@tanstack/react-query";
import { FolderX } from "lucide-react";
import { useEffect, useMemo, useState } from "react";
import { Router } from "wouter";

import { BASE, PICKED_RECORD } from "../api/address";
import { api } from "../api/client";
import { SESSION } from "../api/queries";
import type { List, Schema } from "../api/types";
import { Page } from "../ui/Page";
import { Empty, Loaded } from "../ui/States";
import { linkIn, OperatorsLink } from "../welcome/OperatorsLink";
import { SignIn, Welcome } from "../welcome/SignIn";
import { SessionContext } from "./session";
import { Shell } from "./Shell";
import { useHashParams } from "./useHashParams";

function useAccountLevel<Reply>(path: string) {
  return useQuery({ queryKey: [path], queryFn: () => api.get<Reply>(path, { record: null }) });
}

export function App() {
  const session = useAccountLevel<Schema<"BrowserSession">>(SESSION);
  const account = session.data?.account;
  const link = linkIn(useHashParams());
  // Whose data this page holds in memory. It outlasts their session.
  const [holder, setHolder] = useState(account);
  if (account && !holder) setHolder(account);
  const isAnother = Boolean(account && holder && account.id !== holder.id);
  useEffect(() => {
    if (isAnother) location.assign("/");
  }, [isAnother]);

  if (!session.data || isAnother) return <Waiting query={session} />;
  if (link) {
    return (
      <Welcome>
        <OperatorsLink key={link.token} link={link} signedIn={account ?? undefined} />
      </Welcome>
    );
  }
  return account ? <SignedIn account={account} /> : <SignIn before={holder ?? undefined} />;
}

function SignedIn({ account }: { account: Schema<"Account"> }) {
  const query = useAccountLevel<List<Schema<"Record">>>("/api/records");
  const records = query.data?.data;
  const session = useMemo(() => {
    const record = records?.find((each) =>
      PICKED_RECORD ? each.id === PICKED_RECORD : each.isDefault,
    );
    if (!records || !record) return null;
    return {
      account,
      records,
      record,
      canEdit: record.role !== "read",
      isOwner: record.role === "owner",
    };
  }, [account, records]);

  if (!records) return <Waiting query={query} />;
  if (!session) return <NoSuchRecord />;
  return (
    <SessionContext value={session}>
      <Router base={BASE}>
        <Shell />
      </Router>
    </SessionContext>
  );
}

function Waiting({ query }: { query: ReturnType<typeof useAccountLevel> }) {
  return (
    <main aria-busy={query.isPending}>
      {query.error && (
        <Page title="Health Historian" width="narrow">
          <Loaded query={query}>{() => null}</Loaded>
        </Page>
      )}
    </main>
  );
}

function NoSuchRecord() {
  return (
    <main>
      <Page title="Health Historian" width="narrow">
        <Empty
          icon={FolderX}
          title="This record can't be opened"
          actions={<a href="/">Open your own record</a>}
        >
          It has been removed, or it is not shared with you.
        </Empty>
      </Page>
    </main>
  );
}
