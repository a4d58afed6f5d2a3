import Terminal from "~icons/lucide/square-terminal";
import type { OnlinePrograms } from "../../generated/api";
import { attempt } from "../../shared/useTask";
import { Button } from "../../ui/Button";
import type { OpenTable } from "../live/openTable";
import { usePolled } from "../usePolled";

const POLL_MS = 5000;

/** For the host of a room with a free seat. Most sites have none, and then it shows nothing. */
export function Programs({ connection, game, snapshot: { state } }: OpenTable) {
  const online = usePolled<OnlinePrograms>(`/api/programs?game=${game.id}`, POLL_MS).value;
  const seated = state.seats.map(({ player }) => player);
  const programs = online?.programs.filter(({ player }) => !seated.includes(player)) ?? [];
  if (!programs.length) return null;
  return (
    <section class="panel stack">
      <h2>Programs online</h2>
      <p class="soft small">Bots that people have written. Each runs on its owner’s machine.</p>
      {programs.map(({ player, name }) => (
        <Button
          key={player}
          icon={Terminal}
          onClick={() => attempt(connection.call("POST", "/programs", { player }))}
        >
          <span>
            Invite <bdi>{name}</bdi>
          </span>
        </Button>
      ))}
    </section>
  );
}
