import { attempt } from "../../shared/useTask";
import { timerName } from "../../shared/wording";
import { Choice, Switch } from "../../ui/Form";
import { HouseRuleSwitches } from "../HouseRuleSwitches";
import { fittingSeats, type Options } from "../houseRules";
import type { OpenTable } from "../live/openTable";
import { PushSwitch } from "../push/PushSwitch";
import { DaysChoice } from "../slow/DaysChoice";
import { LockSwitch } from "./LockSwitch";
import { RatedSwitch } from "./RatedSwitch";

export function Settings(opened: OpenTable) {
  const { connection, game } = opened;
  const { state } = opened.snapshot;
  const timer = state.options.timer as number | null;
  const locked = state.seat === null || state.seat !== state.host || state.options.public === true;
  const timers = new Set([...game.timers, timer, null]);
  const set = (options: object) => attempt(connection.call("PATCH", "", { options }));
  const days = (state.options.days ?? null) as number | null;
  // The host of a slow game may be asleep when its last seat is taken.
  const setDays = (days: number | null) =>
    attempt(
      connection.call("PATCH", "", {
        options: { days },
        starts_itself: state.score ? undefined : days !== null,
      }),
    );
  const otherSwitches = game.switches.filter(({ name }) => !game.house_rules.includes(name));

  /** A rule that needs more players brings the seats with it. */
  function setRule(options: Options) {
    const seats = fittingSeats(game, { ...state.options, ...options }, state.seats.length);
    const body = seats === state.seats.length ? { options } : { options, seats };
    attempt(connection.call("PATCH", "", body));
  }

  const timerChoice = (
    <Choice
      label="Turn timer"
      options={[...timers].map((value) => ({ value, label: timerName(value) }))}
      value={timer}
      disabled={locked}
      onChange={(timer) => set({ timer })}
    />
  );

  return (
    <section class="panel stack">
      <h2>Timer and rules</h2>
      {state.options.public ? (
        timerChoice
      ) : (
        <DaysChoice days={days} disabled={locked} onChange={setDays}>
          {timerChoice}
        </DaysChoice>
      )}
      {days !== null && state.seat !== null && <PushSwitch />}
      <HouseRuleSwitches game={game} options={state.options} disabled={locked} onChange={setRule} />
      {otherSwitches.map(({ name, title, description }) => (
        <Switch
          key={name}
          label={title}
          description={description}
          checked={state.options[name] === true}
          disabled={locked}
          onChange={(on) => set({ [name]: on })}
        />
      ))}
      <RatedSwitch {...opened} locked={locked} onChange={(rated) => set({ rated })} />
      <LockSwitch {...opened} />
      {state.seats.some(({ bot }) => bot) && (
        <Switch
          label="Quick bots"
          description="They move at once, with no pause to follow them."
          checked={state.options.bot_pace === "instant"}
          disabled={locked}
          onChange={(on) => set({ bot_pace: on ? "instant" : "natural" })}
        />
      )}
      {locked && (
        <p class="soft small">
          {state.options.public ? "Public tables all play this way." : "The host sets these."}
        </p>
      )}
    </section>
  );
}
