import { createContext, use } from "react";

import { SessionContext } from "./session";

/** True around settings of the sign-in, which must not seem to be one record's. */
export const AboutAccount = createContext(false);

/** For whatever covers the shell, so that no screen leaves it open whose record this is. */
export function RecordName() {
  const session = use(SessionContext);
  const isAboutAccount = use(AboutAccount);
  if (!session) return null;
  return (
    <p className="muted small">
      {isAboutAccount ? `Account: ${session.account.email}` : `Record: ${session.record.name}`}
    </p>
  );
}
