import { timerName } from "../../shared/wording";
import { Choice, Field, Switch } from "../../ui/Form";
import type { Game } from "../catalogue";
import { HouseRuleSwitches } from "../HouseRuleSwitches";
import { fittingSeats, type Options, rulesInForce, seatsWith } from "../houseRules";
import { DaysChoice } from "../slow/DaysChoice";

export interface Terms {
  table_size: number;
  options: Options;
}

export function usualTerms(game: Game): Terms {
  const switches = Object.fromEntries(game.switches.map((one) => [one.name, one.default]));
  return {
    table_size: game.usual_seats,
    options: { ...switches, timer: game.default_timer, days: null },
  };
}

export function NameField({ name, onType }: { name: string; onType(name: string): void }) {
  return (
    <Field label="The league’s name">
      <input
        type="text"
        dir="auto"
        autocomplete="off"
        value={name}
        onInput={(event) => onType(event.currentTarget.value)}
      />
    </Field>
  );
}

/** How a league's games are played. */
export function TermsFields(props: { game: Game; terms: Terms; onChange(terms: Terms): void }) {
  const { game, terms, onChange } = props;
  const { options, table_size } = terms;
  const sizes = seatsWith(game, options);
  const timer = options.timer as number | null;
  const bent = rulesInForce(game, options).length > 0;

  function set(changed: Options) {
    const next = { ...options, ...changed };
    onChange({ options: next, table_size: fittingSeats(game, next, table_size) });
  }

  return (
    <>
      {sizes.length > 1 && (
        <Choice
          label="Players at a table, where the numbers allow"
          options={sizes.map((value) => ({ value, label: value }))}
          value={table_size}
          onChange={(table_size) => onChange({ options, table_size })}
        />
      )}
      <DaysChoice
        days={options.days as number | null}
        onChange={(days) => set({ days, timer: game.default_timer })}
      >
        <Choice
          label="Turn timer"
          options={[...new Set([...game.timers, timer, null])].map((value) => ({
            value,
            label: timerName(value),
          }))}
          value={timer}
          onChange={(timer) => set({ timer })}
        />
      </DaysChoice>
      <HouseRuleSwitches game={game} options={options} onChange={set} />
      {game.switches
        .filter(({ name }) => !game.house_rules.includes(name))
        .map(({ name, title, description }) => (
          <Switch
            key={name}
            label={title}
            description={description}
            checked={options[name] === true}
            onChange={(on) => set({ [name]: on })}
          />
        ))}
      <Switch
        label="Rated"
        description={
          bent
            ? "A game with a house rule is never rated."
            : "The games count for players’ ratings too."
        }
        checked={options.rated === true && !bent}
        disabled={bent}
        onChange={(rated) => set({ rated })}
      />
    </>
  );
}
