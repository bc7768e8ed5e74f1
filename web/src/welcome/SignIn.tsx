import { useQuery } from "@tanstack/react-query";
import { ChartLine, LockKeyhole, Quote } from "lucide-react";
import { useEffect, type ReactNode } from "react";

import { api } from "../api/client";
import type { Schema } from "../api/types";
import { IconTile } from "../ui/Badge";
import { Loaded } from "../ui/States";
import { AccountForm, type Signup } from "./AccountForm";
import css from "./SignIn.module.css";

const SIGNUP = "/api/auth/signup";
const POINTS = [
  { icon: ChartLine, words: "Lab reports, letters and watch data, on one timeline" },
  { icon: Quote, words: "Answers that show where each figure came from" },
  { icon: LockKeyhole, words: "Kept on this server. You choose what an AI service sees" },
];

/** `before` is the account whose session ended while this page was open. */
export function SignIn({ before }: { before?: Schema<"Account"> }) {
  const signup = useQuery({
    queryKey: [SIGNUP],
    queryFn: () => api.get<Signup>(SIGNUP, { record: null }),
  });
  return (
    <Welcome>
      <Loaded query={signup} lines={6}>
        {(given) => <AccountForm signup={given} before={before} />}
      </Loaded>
    </Welcome>
  );
}

export function Welcome({ children }: { children: ReactNode }) {
  useEffect(() => {
    document.title = "Health Historian";
  }, []);

  return (
    <main className={css.welcome}>
      <div className={css.pitch}>
        <p className={css.brand}>
          <img src="/icon.svg" alt="" width={32} height={32} />
          Health Historian
        </p>
        <p className={css.headline}>Your health record in one place, ready for your questions.</p>
        <ul className={css.points}>
          {POINTS.map(({ icon, words }) => (
            <li key={words}>
              <IconTile icon={icon} tone="accent" />
              {words}
            </li>
          ))}
        </ul>
      </div>
      <div className={css.panel}>{children}</div>
      <svg className={css.drawing} viewBox="0 0 1200 160" preserveAspectRatio="none" aria-hidden>
        <path d="M-5 50C120 10 220 30 330 70S520 60 640 95S860 130 980 110S1140 105 1205 118V165H-5Z" />
      </svg>
    </main>
  );
}
