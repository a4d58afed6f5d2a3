import { useEffect, useState } from "preact/hooks";
import { useTask } from "../../shared/useTask";
import { Problem, Switch } from "../../ui/Form";
import { abilities, obstacle } from "./obstacle";
import { checkPush, pushOn, switchPushOff, switchPushOn } from "./subscription";

/** The browser asks for permission only once this is tapped. */
export function PushSwitch() {
  const [wanted, want] = useState<boolean | null>(null);
  const { run, problem } = useTask();
  const inTheWay = obstacle(abilities());
  useEffect(() => void checkPush(), []);

  async function change(on: boolean) {
    want(on);
    await run(on ? switchPushOn : switchPushOff);
    want(null);
  }

  return (
    <>
      <Switch
        label="Notify me"
        description={
          inTheWay ??
          "On this device: your move in a slow game, a near deadline, the game’s end, and a league’s new round."
        }
        checked={wanted ?? pushOn.value}
        disabled={inTheWay !== null}
        onChange={change}
      />
      <Problem>{problem}</Problem>
    </>
  );
}
