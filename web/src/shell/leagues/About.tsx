/** The panels under a league's standings: its link, and how it is played and scored. */

import { useState } from "preact/hooks";
import { counted, listed } from "../../shared/wording";
import type { GameModule } from "../../table/module";
import { Button, LinkButton } from "../../ui/Button";
import { toast } from "../../ui/Toast";
import { fetchCode } from "../catalogue";
import { rulesInForce } from "../houseRules";
import { LinkCard, LocalOnly } from "../LinkCard";
import { RulesDialog } from "../Rules";
import { leaguePath, qrPath } from "./paths";
import type { OpenLeague } from "./useLeague";

export function Invitation({ league }: OpenLeague) {
  return (
    <section class="panel stack">
      <h2>One link to enter</h2>
      <LinkCard url={league.link} qr={qrPath(league)} title={league.name}>
        <p>
          <span class="eyebrow">League code</span>
          <span class="league-code">{league.code}</span>
        </p>
      </LinkCard>
      {league.link_is_local && <LocalOnly />}
    </section>
  );
}

function paceOf({ days, timer }: Record<string, unknown>): string {
  if (typeof days === "number") return `Each turn may take ${counted(days, "day")}.`;
  return timer ? `Each turn may take ${timer} seconds.` : "There is no turn timer.";
}

export function HowItWorks({ league, game }: OpenLeague) {
  const [module, showRules] = useState<GameModule | null>(null);
  const readRules = () =>
    fetchCode<GameModule>(game.load).then(showRules, (error: Error) => toast(error.message));
  const rules = listed(rulesInForce(game, league.options).map(({ title }) => `“${title}”`));
  return (
    <section class="panel stack">
      <h2>How it works</h2>
      <p>
        {league.organiser && `${league.organiser.label} organises this league. `}
        {paceOf(league.options)}
        {league.options.rated === true && " The games are rated."}
        {rules && ` House rules: ${rules}.`}
      </p>
      <p class="soft">
        {game.roles.length
          ? "A win starts at 20 points. From the second round, it is worth more in the role that has won less often here."
          : "Each seat puts 10 points in, and the winners share them: a win at a table of three is worth 30."}{" "}
        A draw gives 10. Leaving a game, or never playing in it, gives none.
      </p>
      <p class="soft">
        Ties go to whoever’s opponents have scored more per game (“Opp.”), and then to more wins.
      </p>
      <div class="tiles">
        <Button onClick={readRules}>The game’s rules</Button>
        <LinkButton href={leaguePath(league.code, "/standings.csv")} download="">
          Standings as CSV
        </LinkButton>
      </div>
      {module && (
        <RulesDialog
          game={game}
          module={module}
          options={league.options}
          onClose={() => showRules(null)}
        />
      )}
    </section>
  );
}
