import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import type { League } from "../../generated/api";
import { request } from "../../shared/api";
import { Page } from "../../shared/Page";
import { useTask } from "../../shared/useTask";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Choice, Problem } from "../../ui/Form";
import { Failed } from "../../ui/States";
import { type Game, games } from "../catalogue";
import { chosenName } from "../identity";
import { NameDialog } from "../NameForm";
import { LeagueList, useOwnLeagues } from "./OwnLeagues";
import { NameField, TermsFields, usualTerms } from "./TermsFields";
import "./league.css";

function FoundingDialog({ first, onClose }: { first: Game; onClose(): void }) {
  const { route } = useLocation();
  const [name, type] = useState("");
  const [game, setGame] = useState(first);
  const [terms, setTerms] = useState(usualTerms(first));
  const { run, problem } = useTask();

  async function found() {
    const league = await request<League>("POST", "/api/leagues", { name, game: game.id, ...terms });
    route(`/l/${league.code}`);
  }

  const actions = (
    <Button kind="primary" disabled={!name.trim()} onClick={() => run(found)}>
      {name.trim() ? "Create the league" : "Give it a name"}
    </Button>
  );
  return (
    <Dialog title="A new league" class="league-founding" actions={actions} onClose={onClose}>
      <NameField name={name} onType={type} />
      <Problem>{problem}</Problem>
      <Choice
        label="Game"
        options={games.value.map((value) => ({ value, label: value.title }))}
        value={game}
        onChange={(chosen) => {
          setGame(chosen);
          setTerms(usualTerms(chosen));
        }}
      />
      <TermsFields game={game} terms={terms} onChange={setTerms} />
    </Dialog>
  );
}

/** `/leagues`: the player's own, and the way to found one. */
export default function LeaguesPage() {
  const { value: leagues, error, retry } = useOwnLeagues();
  const [open, show] = useState<"name" | "found" | null>(null);
  const close = () => show(null);
  const [first] = games.value;
  return (
    <Page title="Leagues">
      <section class="panel stack">
        <p>
          For a club night, or a season. People enter by one link. Each round seats them at tables,
          and takes their phones there. You run it, and do not have to play.
        </p>
        <Button kind="primary" onClick={() => show(chosenName() ? "found" : "name")}>
          New league
        </Button>
      </section>
      {error && <Failed message={error.message} retry={retry} />}
      {!!leagues?.length && (
        <section class="stack">
          <h2>Your leagues</h2>
          <LeagueList leagues={leagues} />
        </section>
      )}
      {open === "name" && (
        <NameDialog submit="Go on" onNamed={() => show("found")} onClose={close} />
      )}
      {open === "found" && first && <FoundingDialog first={first} onClose={close} />}
    </Page>
  );
}
