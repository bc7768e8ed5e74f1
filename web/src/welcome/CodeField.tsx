import type { ComponentProps } from "react";

import { TextField } from "../ui/Field";

/** A recovery code has letters, so the keyboard is not a numeric one. */
export function CodeField(props: ComponentProps<"input">) {
  return (
    <TextField
      label="Code"
      name="code"
      hint="The six digits in your authenticator app, or one of your recovery codes."
      autoComplete="one-time-code"
      autoCapitalize="none"
      spellCheck={false}
      required
      maxLength={100}
      {...props}
    />
  );
}
