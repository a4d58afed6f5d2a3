import { CREW } from "./crew";
import { useDetectiveNotes } from "./detective/notes";
import { LetterPad } from "./LetterPad";
import { line } from "./lines";
import { Guess, Tiles } from "./Tiles";
import { type Caper, DETECTIVE, rounds, told, wordOn } from "./table";
import "./board.css";

const MARK_NAMES = { in: "in the Caper", out: "struck out" };

export function Guesses({ table }: { table: Caper }) {
  return (
    <ol class="caper-guesses plain-list" aria-label="Guesses">
      {told(table.events, "guessed").map(({ seq, word, marks }) => (
        <li key={seq}>
          <Guess word={word} marks={marks} />
        </li>
      ))}
      {!table.over && (
        <li class="caper-next-guess">
          <Tiles word="" label="The next guess is still to come" />
        </li>
      )}
    </ol>
  );
}

/** What the thefts and the Enhanced Interrogations say about the Caper. */
function Leads({ table }: { table: Caper }) {
  const { view, events } = table;
  const catches = told(events, "caught");
  const answers = told(events, "answered").filter(({ about }) => about === "caper");
  if (!view.officers.length) {
    return <p class="soft small">A catch earns a guess. Two more come after the fourth round.</p>;
  }
  return (
    <ul class="caper-leads plain-list" aria-label="Leads">
      {view.officers.map((card) => {
        const crew = catches.find((caught) => caught.card === card)?.thief_card;
        const kind = crew && crew !== "mastermind" ? CREW[crew].steals : "a letter";
        return (
          <li key={card}>
            It has {kind} from <b>{wordOn(view, card)}</b>.
          </li>
        );
      })}
      {answers.map(({ seq, reading, text, answer }) => (
        <li key={seq}>
          <bdi>{reading ?? text}</bdi> <b>{answer ? "Yes" : "No"}</b>.
        </li>
      ))}
    </ul>
  );
}

function ScratchAlphabet({ table }: { table: Caper }) {
  const { letters, markLetter } = useDetectiveNotes(table.view.round);
  return (
    <section>
      <h2>Scratch alphabet</h2>
      <LetterPad
        label="Scratch alphabet"
        button={(letter) => {
          const mark = letters[letter];
          const secret = table.view.missing.includes(letter.toLowerCase());
          const names = [letter, secret && "on no card", mark && MARK_NAMES[mark]];
          return {
            "aria-label": names.filter(Boolean).join(", "),
            "data-mark": mark,
            "data-secret": secret || undefined,
            onClick: () => markLetter(letter),
          };
        }}
      />
      <p class="soft small">Tap to strike out, and again to ring. Dashed letters are on no card.</p>
    </section>
  );
}

function Answers({ table }: { table: Caper }) {
  return rounds(table.events).map((events, index) => {
    const answers = told(events, "answered").filter(({ about }) => about === "card");
    const steps = [...answers, ...told(events, "searched")];
    return (
      steps.length > 0 && (
        <section key={index}>
          <h2>Round {index + 1}</h2>
          <ul class="caper-leads plain-list small">
            {steps.map((event) => (
              <li key={event.seq}>{line(event, table)?.text}</li>
            ))}
          </ul>
        </section>
      )
    );
  });
}

export function Board({ table }: { table: Caper }) {
  return (
    <div class="caper-board paper stack">
      <section class="stack">
        <h2 class="caper-board-title">Interrogation board</h2>
        <Guesses table={table} />
        <p class="caper-key soft small">
          <b>X</b> in place · <b>O</b> in the Caper, elsewhere
        </p>
        <Leads table={table} />
      </section>
      {table.seat === DETECTIVE && !table.readOnly && <ScratchAlphabet table={table} />}
      <Answers table={table} />
    </div>
  );
}
