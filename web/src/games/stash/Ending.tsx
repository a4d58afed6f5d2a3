import { PlayerName } from "../../table/PlayerName";
import { CardRow, Slips } from "./Cards";
import { inside, theory } from "./deck";
import { DRAW, isDraw } from "./draw";
import { type Stash, told } from "./table";
import "./ending.css";

/** Every card, face up. */
export function Ending({ table }: { table: Stash }) {
  const [revealed] = told(table, "revealed");
  if (!revealed) return null;
  const accusations = told(table, "accused");
  const corners = Object.entries(revealed.corners);
  return (
    <div class="stash-ending stack">
      <section class="stash-solution paper stack">
        <h2>The stash</h2>
        {isDraw(table) && <p>{DRAW}</p>}
        <CardRow cards={revealed.stash} size="large" />
        <p>It was {theory(revealed.stash)}.</p>
        <span class="stamp">{revealed.winner === null ? "Unsolved" : "Solved"}</span>
      </section>
      <h2 class="eyebrow">Who held what</h2>
      <ul class="stash-hands plain-list">
        {revealed.hands.map((hand, seat) => {
          const miss = accusations.find((event) => event.seat === seat && !event.correct);
          return (
            <li key={hand.join()} class="panel">
              <PlayerName seat={seat} />
              <Slips cards={hand} />
              {miss && <p class="soft small">Wrongly accused {theory(miss.cards)}.</p>}
            </li>
          );
        })}
        {table.view.face_up.length > 0 && (
          <li class="panel">
            <b>Face up</b>
            <Slips cards={table.view.face_up} />
          </li>
        )}
        {corners.map(([room, card]) => (
          <li key={room} class="panel">
            <b>Face down {inside(room)}</b>
            <Slips cards={[card]} />
          </li>
        ))}
      </ul>
    </div>
  );
}
