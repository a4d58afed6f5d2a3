import { useState } from "preact/hooks";
import Key from "~icons/lucide/key-round";
import Pencil from "~icons/lucide/pencil";
import { Button } from "../../ui/Button";
import { toast } from "../../ui/Toast";
import { hasRecoveryKey, me } from "../identity";
import { NameDialog, NameForm } from "../NameForm";
import { PushSwitch } from "../push/PushSwitch";
import { Devices } from "./Devices";
import { OwnData } from "./OwnData";
import { PlayerPage } from "./PlayerPage";
import { RecoveryKeyDialog } from "./RecoveryKeyDialog";
import { SignInButton } from "./SignIn";
import "./settings.css";

function Name({ name }: { name: string }) {
  const [renaming, rename] = useState(false);
  const renamed = () => {
    rename(false);
    toast(`You are now ${me.value?.name}.`);
  };
  return (
    <section class="panel own-name">
      <h2>
        You are <bdi>{name}</bdi>
      </h2>
      <Button icon={Pencil} onClick={() => rename(true)}>
        Rename
      </Button>
      {renaming && <NameDialog submit="Save" onNamed={renamed} onClose={() => rename(false)} />}
    </section>
  );
}

function Recovery() {
  const [making, make] = useState(false);
  const has = hasRecoveryKey.value;
  return (
    <section class="panel stack">
      <h2>Recovery key</h2>
      <p class="soft">
        {has
          ? "You have a key. It cannot be shown again, but a new one replaces it."
          : "Five words that get you your games back on any device. You have none yet."}
      </p>
      <Button kind={has ? undefined : "primary"} icon={Key} onClick={() => make(true)}>
        {has ? "Make a new key" : "Get a key"}
      </Button>
      {making && <RecoveryKeyDialog onClose={() => make(false)} />}
    </section>
  );
}

export default function SettingsPage() {
  const player = me.value;
  return (
    <PlayerPage title="Settings" at="settings">
      {player ? (
        <>
          <Name name={player.name} />
          <Recovery />
          <section class="panel stack">
            <h2>Notifications</h2>
            <PushSwitch />
          </section>
          <Devices />
          <OwnData name={player.name} />
          <SignInButton kind="quiet">Sign in as someone else</SignInButton>
        </>
      ) : (
        <section class="paper stack">
          <h2>Who are you?</h2>
          <NameForm submit="Save" onNamed={() => toast(`You are now ${me.value?.name}.`)} />
        </section>
      )}
    </PlayerPage>
  );
}
