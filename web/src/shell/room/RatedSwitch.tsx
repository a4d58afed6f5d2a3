import { listed } from "../../shared/wording";
import { Switch } from "../../ui/Form";
import { rulesInForce } from "../houseRules";
import type { OpenTable } from "../live/openTable";

/** Why this table cannot be rated, if it cannot. */
function obstacle({ snapshot: { state }, game }: OpenTable): string | null {
  if (state.options.tutorial) return "A tutorial is never rated.";
  const changed = rulesInForce(game, state.options).map(({ title }) => `“${title}”`);
  return changed.length ? `A game with a house rule is never rated: ${listed(changed)}.` : null;
}

export function RatedSwitch(props: OpenTable & { locked: boolean; onChange(on: boolean): void }) {
  const rated = props.snapshot.state.options.rated === true;
  const never = obstacle(props);
  const meaning = rated
    ? "The result counts. Whoever leaves or asks the coach ranks last."
    : "Nobody’s rating changes while this is off.";
  return (
    <Switch
      label="Rated"
      description={never ?? meaning}
      checked={rated}
      disabled={props.locked || never !== null}
      onChange={props.onChange}
    />
  );
}
