import {
  CircleUser,
  Download,
  Gauge,
  IdCard,
  KeyRound,
  LockKeyhole,
  Shield,
  Sparkles,
  Users,
  type LucideIcon,
} from "lucide-react";
import type { ComponentType } from "react";

import { AccountPart } from "./account/AccountPart";
import { AssistantPart } from "./assistant/AssistantPart";
import { ExportPart } from "./export/ExportPart";
import { FamilyPart } from "./family/FamilyPart";
import { PrivacyPart } from "./privacy/PrivacyPart";
import { ProfilePart } from "./profile/ProfilePart";
import { SecurityPart } from "./security/SecurityPart";
import { TokensPart } from "./tokens/TokensPart";
import { UsagePart } from "./usage/UsagePart";

export interface Part {
  /** What follows /settings/ in its address. */
  name: string;
  label: string;
  icon: LucideIcon;
  /** Whose settings they are: the account's on every record, or the open record's alone. */
  scope: "account" | "record";
  Shown: ComponentType;
}

export const PARTS: Part[] = [
  { name: "assistant", label: "Assistant", icon: Sparkles, scope: "account", Shown: AssistantPart },
  { name: "privacy", label: "Privacy", icon: Shield, scope: "account", Shown: PrivacyPart },
  { name: "family", label: "Family and sharing", icon: Users, scope: "account", Shown: FamilyPart },
  { name: "tokens", label: "Tokens", icon: KeyRound, scope: "account", Shown: TokensPart },
  { name: "security", label: "Security", icon: LockKeyhole, scope: "account", Shown: SecurityPart },
  { name: "usage", label: "Usage", icon: Gauge, scope: "account", Shown: UsagePart },
  { name: "account", label: "Account", icon: CircleUser, scope: "account", Shown: AccountPart },
  { name: "profile", label: "Profile", icon: IdCard, scope: "record", Shown: ProfilePart },
  { name: "export", label: "Export", icon: Download, scope: "record", Shown: ExportPart },
];
