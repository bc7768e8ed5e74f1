import { Devices } from "./Devices";
import { TwoStep } from "./TwoStep";

export function SecurityPart() {
  return (
    <>
      <TwoStep />
      <Devices />
    </>
  );
}
