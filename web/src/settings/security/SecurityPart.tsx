import { AboutAccount } from "../../shell/RecordName";
import { Devices } from "./Devices";
import { TwoStep } from "./TwoStep";

export function SecurityPart() {
  return (
    <AboutAccount value>
      <TwoStep />
      <Devices />
    </AboutAccount>
  );
}
