import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import Book from "~icons/lucide/book-open";
import Door from "~icons/lucide/door-open";
import House from "~icons/lucide/house";
import Link from "~icons/lucide/link";
import Order from "~icons/lucide/list-ordered";
import Bars from "~icons/lucide/menu";
import Phone from "~icons/lucide/smartphone";
import Trophy from "~icons/lucide/trophy";
import { attempt } from "../../shared/useTask";
import { useTableContext } from "../../table/context";
import { Button, IconButton, LinkButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Switch } from "../../ui/Form";
import { CoachSwitch } from "../coach/CoachSwitch";
import { HouseRuleList } from "../HouseRuleList";
import { rulesInForce } from "../houseRules";
import type { OpenTable } from "../live/openTable";
import { TransferDialog } from "../player/TransferDialog";
import { PushSwitch } from "../push/PushSwitch";
import { RulesDialog } from "../Rules";
import { shareLink } from "../sharing";
import { StandingOrderDialog } from "../slow/StandingOrderDialog";
import { chime, soundOn } from "./turnAlert";

function LeaveDialog({ connection, snapshot, onClose }: OpenTable & { onClose(): void }) {
  const { route } = useLocation();
  const { league } = snapshot.state;
  const onward = league ? `/l/${league.code}` : "/";
  const leave = () => attempt(connection.call("POST", "/leave", {}).then(() => route(onward)));
  return (
    <Dialog
      title="Leave for good?"
      onClose={onClose}
      actions={
        <>
          <Button autofocus onClick={onClose}>
            Stay
          </Button>
          <Button kind="danger" onClick={leave}>
            Leave for good
          </Button>
        </>
      }
    >
      <p>A bot takes your seat for the rest of the game, and you cannot have it back.</p>
      {league && <p>You score nothing in this round, and stay in the league.</p>}
      {snapshot.state.options.rated === true && (
        <p>This game is rated. If you leave you rank last in it, even if the bot wins.</p>
      )}
      <p class="soft">To step away for a while, just close the page. Your seat will be waiting.</p>
    </Dialog>
  );
}

export function Menu(opened: OpenTable) {
  const { game, module } = opened;
  const { state } = opened.snapshot;
  const [open, show] = useState<"menu" | "rules" | "move" | "leave" | "order" | null>(null);
  const close = () => show(null);
  const playing = state.seat !== null && state.status === "playing";
  const { bots } = useTableContext().table;
  const houseRules = rulesInForce(game, state.options);

  return (
    <>
      <IconButton icon={Bars} label="Menu" onClick={() => show("menu")} />
      {open === "rules" && (
        <RulesDialog game={game} module={module} options={state.options} onClose={close} />
      )}
      {open === "move" && <TransferDialog onClose={close} />}
      {open === "leave" && <LeaveDialog {...opened} onClose={close} />}
      {open === "order" && <StandingOrderDialog {...opened} onClose={close} />}
      {open === "menu" && (
        <Dialog
          title={game.title}
          aside={state.options.rated === true && <span class="eyebrow">Rated</span>}
          onClose={close}
        >
          <div class="tiles">
            <LinkButton icon={House} href="/">
              Home
            </LinkButton>
            {state.league && (
              <LinkButton icon={Trophy} href={`/l/${state.league.code}`}>
                League
              </LinkButton>
            )}
            <Button icon={Book} onClick={() => show("rules")}>
              Rules
            </Button>
            <Button icon={Link} onClick={() => shareLink(state.link, game.title)}>
              Share the link
            </Button>
            {playing && (
              <Button icon={Phone} onClick={() => show("move")}>
                Switch device
              </Button>
            )}
          </div>
          {playing && state.standing_order && (
            <Button icon={Order} onClick={() => show("order")}>
              Standing order
            </Button>
          )}
          <HouseRuleList rules={houseRules} />
          <Switch
            label="Sound"
            description="A chime when it is your move."
            checked={soundOn.value}
            onChange={(on) => {
              soundOn.value = on;
              if (on) chime();
            }}
          />
          {playing && state.options.days && <PushSwitch />}
          {playing && game.coach && <CoachSwitch {...opened} onStart={close} />}
          {bots && (
            <Switch
              label="Bots wait for me"
              description="They stop after anything worth a note, until you go on."
              checked={bots.waits}
              onChange={bots.setWaits}
            />
          )}
          <div class="small">
            <h3 class="eyebrow">Fair deal</h3>
            <p class="soft">
              Every deal and roll follows from a secret seed, which is shown at the end. This is its
              hash, so that it cannot be swapped:
            </p>
            <code class="seed" data-seed-hash>
              {state.seed_hash}
            </code>
            {state.repeat && (
              <p class="soft">This game repeats an earlier one’s seed, so it is not rated.</p>
            )}
          </div>
          {playing && (
            <Button icon={Door} onClick={() => show("leave")}>
              Leave the game
            </Button>
          )}
        </Dialog>
      )}
    </>
  );
}
