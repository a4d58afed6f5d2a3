import type { ComponentChildren } from "preact";
import Door from "~icons/lucide/door-open";
import { attempt } from "../../shared/useTask";
import { counted } from "../../shared/wording";
import { Button, LinkButton } from "../../ui/Button";
import { chosenName, me } from "../identity";
import type { OpenTable } from "../live/openTable";
import { NameForm } from "../NameForm";
import { SignInButton } from "../player/SignIn";
import { placeInLine } from "./line";
import { JoinLineButton } from "./NamedButton";

function Card({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="paper stack joining">
      <h2 aria-live="polite">{title}</h2>
      {children}
    </section>
  );
}

/** What someone without a seat sees first. `unseated`: they had one a moment ago. */
export function Joining({ unseated, ...opened }: OpenTable & { unseated: boolean }) {
  const { connection, game } = opened;
  const { state } = opened.snapshot;
  const host = state.host === null ? undefined : state.seats[state.host]?.label;
  const free = state.seats.some(({ name }) => name === null);
  const canGrow = !state.options.public && game.seats.includes(state.seats.length + 1);
  const place = placeInLine(state, game, me.value?.id);
  const days = state.options.days as number | null;
  const lost = unseated && "You no longer have a seat";

  async function sit() {
    await connection.call("POST", "/seats", { add_seat: true });
    // The socket was opened before this browser had a player.
    connection.connect();
  }

  if (state.removed) {
    return (
      <Card title="The host has removed you">
        <p>You can watch, but not take a seat or chat.</p>
        <LinkButton kind="primary" icon={Door} href="/">
          Back to the games
        </LinkButton>
      </Card>
    );
  }
  if (state.shut_out) {
    return (
      <Card title="The host has locked this table">
        <p>You can watch. To play, ask them to unlock it.</p>
      </Card>
    );
  }
  if (free || canGrow) {
    const welcome = host ? `${host} is putting a crew together` : "There is a seat for you";
    return (
      <Card title={lost || welcome}>
        {days && <p>This is a slow game, with {counted(days, "day")} for each turn.</p>}
        <NameForm submit={free ? "Take a seat" : "Pull up a chair"} onNamed={sit} />
      </Card>
    );
  }
  if (place) {
    return (
      <Card title="You sit this one out">
        <p>{place} Stay here to watch.</p>
        <Button onClick={() => attempt(connection.call("POST", "/leave", {}))}>
          Leave the line
        </Button>
      </Card>
    );
  }
  return (
    <Card title={lost || "Every seat is taken"}>
      <p>Stay here to watch. If a seat comes free, you can take it.</p>
      {!state.options.public && <JoinLineButton connection={connection} />}
      {!chosenName() && <SignInButton kind="quiet">Is one of them yours? Sign in</SignInButton>}
    </Card>
  );
}
