/** The ways into a game. */

import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import Bot from "~icons/lucide/bot";
import Cap from "~icons/lucide/graduation-cap";
import Timer from "~icons/lucide/timer";
import Users from "~icons/lucide/users";
import Zap from "~icons/lucide/zap";
import type { NewTable, Profile, State } from "../../generated/api";
import { request } from "../../shared/api";
import { stored } from "../../shared/stored";
import { useTask } from "../../shared/useTask";
import { listed } from "../../shared/wording";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Choice, Problem, Switch } from "../../ui/Form";
import { toast } from "../../ui/Toast";
import { useLoaded } from "../../ui/useLoaded";
import { type Game, type Level, levelOptions } from "../catalogue";
import { HouseRuleSwitches } from "../HouseRuleSwitches";
import { fittingSeats, type Options, rulesInForce, seatsWith } from "../houseRules";
import { chosenName, ensurePlayer, me } from "../identity";
import { NameDialog } from "../NameForm";
import "./start-buttons.css";

function useOpener(game: Game) {
  const { route } = useLocation();
  return async (table: Omit<NewTable, "game"> | { follow: true }, path = "/api/tables") => {
    await ensurePlayer();
    const { code } = await request<State>("POST", path, { game: game.id, ...table });
    route(`/t/${code}`);
  };
}

function RoleChoice(props: { game: Game; seat: number; onChange(seat: number): void }) {
  const roles = props.game.roles.map((label, value) => ({ value, label }));
  return <Choice label="Your side" options={roles} value={props.seat} onChange={props.onChange} />;
}

/** What this browser last chose for a game against bots. */
function botsChoice(game: Game) {
  return stored(`bots:${game.id}`, { seats: game.usual_seats, seat: 0, bots: "normal" as Level });
}

type BotsChoice = ReturnType<typeof botsChoice>["value"];

/** The level that suits the player's rating in this role, once they have one. */
function useSuggestion(game: Game, seat: number) {
  const id = me.value?.id;
  const load = async () => (id ? request<Profile>("GET", `/api/players/${id}`) : null);
  const roles = useLoaded(load, id).value?.games[game.id]?.roles;
  return roles?.find(({ role }) => role === (game.roles[seat] ?? null))?.suggested;
}

function ratedMeaning(rated: boolean): string {
  return rated
    ? "It counts for your rating and the leaderboard. If you leave or ask the coach, you rank last."
    : "Your rating stays as it is, whatever happens. The game still goes in your record.";
}

function BotsDialog({ game, onClose }: { game: Game; onClose(): void }) {
  const open = useOpener(game);
  const { run, problem } = useTask();
  const choice = botsChoice(game);
  const rated = stored("rate-bot-games", true);
  const rules = stored<Options>(`house-rules:${game.id}`, {});
  const inForce = rulesInForce(game, rules.value);
  const { seat, bots } = choice.value;
  const seats = fittingSeats(game, rules.value, choice.value.seats);
  const suggested = useSuggestion(game, seat);
  const change = (part: Partial<BotsChoice>) => {
    choice.value = { ...choice.value, ...part };
  };
  const options = {
    ...Object.fromEntries(inForce.map(({ name, value }) => [name, value])),
    timer: null,
    rated: rated.value,
  };
  const start = () => run(() => open({ ...choice.value, seats, options }));

  return (
    <Dialog
      title={game.title}
      onClose={onClose}
      actions={
        <Button kind="primary" autofocus onClick={start}>
          Deal me in
        </Button>
      }
    >
      {game.roles.length > 0 && (
        <RoleChoice game={game} seat={seat} onChange={(seat) => change({ seat })} />
      )}
      {game.seats.length > 1 && (
        <Choice
          label="Bots at the table"
          options={seatsWith(game, rules.value).map((value) => ({ value, label: value - 1 }))}
          value={seats}
          onChange={(seats) => change({ seats })}
        />
      )}
      <Choice
        label="How well they play"
        options={levelOptions(game).map(({ value, label }) => ({
          value,
          label: (
            <span class="level">
              {label} {value === suggested && <small>suggested</small>}
            </span>
          ),
        }))}
        value={bots}
        onChange={(bots) => change({ bots })}
      />
      {game.rule_choices.length > 0 && (
        <details class="house-rules">
          <summary>
            <b>House rules:</b> {listed(inForce.map(({ title }) => title)) || "none"}
          </summary>
          <div class="stack">
            <HouseRuleSwitches
              game={game}
              options={rules.value}
              onChange={(changed) => {
                rules.value = { ...rules.value, ...changed };
              }}
            />
          </div>
        </details>
      )}
      <Switch
        label="Rated"
        description={
          inForce.length ? "A game with a house rule is never rated." : ratedMeaning(rated.value)
        }
        checked={rated.value && !inForce.length}
        disabled={inForce.length > 0}
        onChange={(on) => {
          rated.value = on;
        }}
      />
      <p class="soft small">No turn timer. Bots see only what a person in their seat would.</p>
      <Problem>{problem}</Problem>
    </Dialog>
  );
}

interface BotsButtonProps {
  game: Game;
  /** What the dialog opens with, in place of the last choice. */
  preset?: Partial<BotsChoice>;
  /** It is not the main thing to do on its screen. */
  plain?: boolean;
  children?: string;
}

export function BotsButton({ game, preset, plain, children = "Play the bots" }: BotsButtonProps) {
  const [asking, ask] = useState(false);
  const open = () => {
    const choice = botsChoice(game);
    if (preset) choice.value = { ...choice.value, ...preset };
    ask(true);
  };
  return (
    <>
      <Button kind={plain ? undefined : "primary"} icon={Bot} onClick={open}>
        {children}
      </Button>
      {asking && <BotsDialog game={game} onClose={() => ask(false)} />}
    </>
  );
}

/** One tap deals a game's short form, against bots of the level that was last chosen. */
export function ShortGameButton({ game }: { game: Game }) {
  const open = useOpener(game);
  const { run } = useTask(toast);
  if (!game.shortGame) return null;
  const { title, blurb, options } = game.shortGame;
  const start = () =>
    run(() => open({ bots: botsChoice(game).value.bots, options: { ...options, timer: null } }));
  return (
    <Button kind="primary" class="short-game" icon={Timer} onClick={start}>
      <span>
        {title} <small>{blurb}</small>
      </span>
    </Button>
  );
}

/** Where the seats have different roles, each has its own first game. */
export function LearnButton({ game, kind }: { game: Game; kind?: "primary" }) {
  const open = useOpener(game);
  const { run } = useTask(toast);
  const [asking, ask] = useState(false);
  const start = (seat: number) =>
    run(() => open({ seat, bots: "easy", options: { tutorial: true } }));
  if (!game.coach) return null;
  return (
    <>
      <Button kind={kind} icon={Cap} onClick={() => (game.roles.length ? ask(true) : start(0))}>
        Learn by playing
      </Button>
      {asking && (
        <Dialog
          title="Which side first?"
          onClose={() => ask(false)}
          actions={game.roles.map((role, seat) => (
            <Button key={role} kind="primary" onClick={() => start(seat)}>
              {role}
            </Button>
          ))}
        >
          <p>{game.blurb}</p>
          <p class="soft">A coach talks you through a real game against an Easy bot.</p>
        </Dialog>
      )}
    </>
  );
}

export function InviteButton({ game }: { game: Game }) {
  const open = useOpener(game);
  const { run } = useTask(toast);
  const [asking, ask] = useState(false);
  return (
    <>
      <Button icon={Users} onClick={() => (chosenName() ? run(() => open({})) : ask(true))}>
        Invite friends
      </Button>
      {asking && (
        <NameDialog submit="Open the room" onNamed={() => open({})} onClose={() => ask(false)} />
      )}
    </>
  );
}

export function QuickPlayButton({ game }: { game: Game }) {
  const open = useOpener(game);
  const { run } = useTask(toast);
  return (
    <Button icon={Zap} onClick={() => run(() => open({ follow: true }, "/api/quick-play"))}>
      Quick play
    </Button>
  );
}
