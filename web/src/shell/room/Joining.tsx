import { Empty } from "../../ui/States";
import type { Scene } from "../live/scene";
import { NameForm } from "../NameForm";

/** What someone who followed the link sees first. */
export function Joining({ live, position: { state } }: Scene) {
  const host = state.host === null ? undefined : state.seats[state.host]?.label;

  async function sit() {
    await live.call("POST", "/seats", {});
    // The socket was opened before this browser had a player.
    live.connect();
  }

  return (
    <section class="paper stack">
      {state.seats.some(({ name }) => name === null) ? (
        <>
          <h2>{host ? `${host} is putting a crew together` : "There is a seat for you"}</h2>
          <NameForm submit="Take a seat" onNamed={sit} />
        </>
      ) : (
        <Empty title="Every seat is taken">
          Stay here to watch. If the host frees a seat, you can take it.
        </Empty>
      )}
    </section>
  );
}
