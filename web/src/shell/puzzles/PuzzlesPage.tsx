import { useState } from "preact/hooks";
import type { PuzzleOverview } from "../../generated/api";
import { Page } from "../../shared/Page";
import { Button } from "../../ui/Button";
import { chosenName, me } from "../identity";
import { PagePending } from "../Lazy";
import { NameDialog } from "../NameForm";
import { SignInButton } from "../player/SignIn";
import { TransferDialog } from "../player/TransferDialog";
import { Archive } from "./Archive";
import { DayTiles } from "./Dailies";
import { dayName } from "./days";
import { Figures } from "./Figures";
import { Grade } from "./Grade";
import { Misses } from "./Misses";
import { useOverview } from "./overview";
import { Practice } from "./Practice";
import "./puzzles-page.css";

function Today({ today, streak, best_streak, solved }: PuzzleOverview) {
  return (
    <section class="paper stack">
      <div class="row">
        <h2>{dayName(today.date)}</h2>
        <Grade grade={today.grade} />
      </div>
      <DayTiles day={today} />
      <Figures
        of={[
          ["Day streak", streak],
          ["Best streak", best_streak],
          ["Solved", solved],
        ]}
      />
      <p class="soft small">
        Solve any one on its day to keep your streak. Monday’s are the easiest, and Saturday’s the
        hardest.
      </p>
    </section>
  );
}

function Keeping() {
  const [open, show] = useState<"name" | "move" | null>(null);
  const close = () => show(null);
  return (
    <section class="panel stack">
      <h2>Your progress</h2>
      <p class="soft">
        {chosenName()
          ? "It follows you to any device where you are signed in."
          : "It is kept for this browser, and stays yours when you take a name or sign in."}
      </p>
      <div class="tiles">
        {!chosenName() && <Button onClick={() => show("name")}>Take a name</Button>}
        {!chosenName() && <SignInButton>Sign in</SignInButton>}
        {me.value && <Button onClick={() => show("move")}>Switch device</Button>}
      </div>
      {open === "name" && <NameDialog submit="That’s me" onNamed={close} onClose={close} />}
      {open === "move" && <TransferDialog onClose={close} />}
    </section>
  );
}

export default function PuzzlesPage() {
  const loaded = useOverview();
  const overview = loaded.value;
  if (!overview) return <PagePending of={loaded} />;
  return (
    <Page title="Puzzles" class="puzzles-page">
      <Today {...overview} />
      <Practice standings={overview.practice} />
      {overview.misses.length > 0 && <Misses misses={overview.misses} />}
      <Archive today={overview.today.date} />
      <Keeping />
    </Page>
  );
}
