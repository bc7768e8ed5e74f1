import { useMutation } from "@tanstack/react-query";
import { useState } from "react";

import { AboutAccount } from "../../shell/RecordName";
import { signOut, useSession } from "../../shell/session";
import { chooseTheme, useTheme } from "../../shell/theme";
import { Button } from "../../ui/Button";
import { Segmented } from "../../ui/Choices";
import { Card } from "../../ui/Page";
import { Problem } from "../../ui/States";
import { Row, Rows } from "../Rows";
import { DeleteAccountDialog } from "./DeleteAccountDialog";
import { PasswordDialog } from "./PasswordDialog";

const THEMES = [
  { value: "system", label: "System" },
  { value: "light", label: "Light" },
  { value: "dark", label: "Dark" },
] as const;

export function AccountPart() {
  const { account } = useSession();
  const { choice } = useTheme();
  const [dialog, setDialog] = useState<"password" | "delete">();
  const leaving = useMutation({ mutationFn: signOut });
  const close = () => setDialog(undefined);
  return (
    <AboutAccount value>
      <Card title="Account">
        <Rows>
          <Row
            title="Signed in"
            actions={
              <Button busy={leaving.isPending} onClick={() => leaving.mutate()}>
                Sign out
              </Button>
            }
          >
            {account.email}
            <Problem error={leaving.error} />
          </Row>
          <Row
            title="Password"
            actions={<Button onClick={() => setDialog("password")}>Change password</Button>}
          >
            Changing it signs you out on other devices.
          </Row>
          <Row
            title="Theme"
            actions={
              <Segmented label="Theme" options={THEMES} value={choice} onChange={chooseTheme} />
            }
          >
            Kept in this browser.
          </Row>
        </Rows>
      </Card>
      <Card title="Delete your account">
        <Rows>
          <Row
            title="This can't be undone"
            actions={
              <Button kind="danger" onClick={() => setDialog("delete")}>
                Delete account
              </Button>
            }
          >
            It erases every record that you own, with its files and conversations.
          </Row>
        </Rows>
      </Card>
      <p className="muted small">
        Health Historian is built with open-source software.{" "}
        <a href="/licenses.txt">Read the licences</a>
      </p>
      {dialog === "password" && <PasswordDialog onClose={close} />}
      {dialog === "delete" && <DeleteAccountDialog onClose={close} />}
    </AboutAccount>
  );
}
