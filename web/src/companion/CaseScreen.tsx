import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import Bulb from "~icons/lucide/lightbulb";
import List from "~icons/lucide/list-ordered";
import Plus from "~icons/lucide/plus";
import Redo from "~icons/lucide/redo-2";
import Grid from "~icons/lucide/table-2";
import Undo from "~icons/lucide/undo-2";
import type { CaseFile } from "../generated/api";
import type { Owner } from "../shared/cases";
import { Button, IconButton } from "../ui/Button";
import { Empty, Failed, Waiting } from "../ui/States";
import { Tabs, tabPanel } from "../ui/Tabs";
import { useMedia } from "../ui/useMedia";
import { Advice } from "./Advice";
import { CardDialog } from "./CardDialog";
import { CaseProgress } from "./CaseProgress";
import { ConflictNotice } from "./ConflictNotice";
import { type Decks, deckOf } from "./deck";
import { cardAnswers, type Draft, draftOf } from "./draft";
import { EntryDialog } from "./EntryDialog";
import { EntryList } from "./EntryList";
import { marksOf } from "./marks";
import { ConnectionNotice, dismissReadBack, ReadBack } from "./Notices";
import { OtherDialog } from "./OtherDialog";
import { Sheet } from "./Sheet";
import { redo, savedCase, undo } from "./savedCase";
import { useDraft } from "./useDraft";
import { useSolvedCase } from "./useSolvedCase";

const tabsFor = ({ log }: CaseFile) => [
  { id: "sheet", label: "Sheet", icon: Grid },
  { id: "advice", label: "What to ask", icon: Bulb },
  { id: "log", label: log.length ? `Log (${log.length})` : "Log", icon: List },
];

type Open = { card: string; owner?: Owner } | { other: true; before?: number };

interface Props {
  file: CaseFile;
  decks: Decks;
  onSetUp(): void;
}

/** The case in play: its sheet, advice and log, with the keys that add to it. */
export function CaseScreen({ file, decks, onSetUp }: Props) {
  const deck = deckOf(file.deck, decks);
  const solving = useSolvedCase(file);
  const { solved, current, trouble, refusal } = solving;
  const entering = useDraft(file);
  const [tab, setTab] = useState("sheet");
  const [open, setOpen] = useState<Open>();
  const [cited, setCited] = useState<number[]>([]);
  const wide = useMedia("(min-width: 1000px) and (min-height: 600px)");
  const conflict = current ? solved?.conflict : null;
  const behind = !current && Boolean(trouble || refusal);
  const shown = solved && (current || (solved.conflict && !behind)) ? solved.sound : file;
  const marks = useMemo(() => marksOf(shown, deck, solved?.report), [shown, solved, decks]);
  const sheet = { file: shown, deck, marks, exact: solved?.report.exact ?? true };
  const close = () => setOpen(undefined);

  useLayoutEffect(() => {
    setCited([]);
    close();
  }, [file]);
  // A conflict and the solution are both told at the top.
  useEffect(() => {
    scrollTo(0, 0);
  }, [tab, String(solved?.conflict?.entries), solved?.stashes === 1]);

  function begin(draft?: Draft) {
    close();
    if (draft) entering.show(draft);
  }

  const edit = (place: number) => begin(draftOf(file, place));

  function insert(before: number) {
    entering.hide();
    setOpen({ other: true, before });
  }

  function showTab(id: string) {
    dismissReadBack();
    setTab(id);
  }

  function tag(place: number) {
    if (conflict?.entries.includes(place)) return "In the conflict";
    return cited.includes(place) ? "In the proof" : undefined;
  }

  const panels: Record<string, ComponentChildren> = {
    sheet: <Sheet {...sheet} behind={behind} onOpen={(card, owner) => setOpen({ card, owner })} />,
    advice:
      file.me === null ? (
        <Empty title="You are only watching">Take a seat in the set-up to get advice.</Empty>
      ) : trouble || refusal ? (
        <Empty icon={Bulb} title="Advice has to wait for the server" />
      ) : solved && current ? (
        <Advice
          file={solved.sound}
          deck={deck}
          onAsk={(cards) =>
            begin({ sort: "question", answers: { who: file.me, ...cardAnswers(cards) } })
          }
        />
      ) : (
        <Waiting>Weighing every question…</Waiting>
      ),
    log: file.log.length ? (
      <EntryList
        file={file}
        deck={deck}
        places={[...file.log.keys()].reverse()}
        tag={tag}
        onEdit={edit}
      />
    ) : (
      <Empty icon={List} title="No entries yet">
        Enter every question at the table, yours and everyone else’s.
      </Empty>
    ),
  };

  const { past, undone } = savedCase.value;
  return (
    <div class="companion-case" aria-busy={!current && !behind}>
      <div class="companion-status stack" aria-live="polite">
        {refusal && <Failed message={`${refusal} Your entries are saved.`} retry={solving.retry} />}
        {conflict && <ConflictNotice {...{ file, deck, conflict, onSetUp }} onEdit={edit} />}
        {solved && !solved.conflict && !refusal && <CaseProgress {...{ deck, solved, behind }} />}
      </div>
      {tabsFor(file).map(({ id, label }) =>
        wide ? (
          <section key={id} class={`companion-${id}-pane stack`} aria-label={label}>
            {id !== "sheet" && <h2>{label}</h2>}
            {panels[id]}
          </section>
        ) : (
          id === tab && (
            <div key={id} class={`companion-${id}-pane stack`} {...tabPanel(id)}>
              {panels[id]}
            </div>
          )
        ),
      )}
      <div class="companion-dock">
        <ConnectionNotice {...solving} />
        <ReadBack file={file} deck={deck} onEdit={edit} />
        {!wide && <Tabs label="Show" tabs={tabsFor(file)} current={tab} onChange={showTab} />}
        <div class="companion-actions">
          <Button icon={Undo} aria-disabled={!past.length} onClick={undo}>
            Undo
          </Button>
          <IconButton
            icon={Redo}
            kind={undefined}
            label="Redo"
            aria-disabled={!undone?.length}
            onClick={redo}
          />
          <Button onClick={() => setOpen({ other: true })}>Other</Button>
          <Button kind="primary" icon={Plus} onClick={entering.ask}>
            Question
          </Button>
        </div>
      </div>

      {entering.draft && (
        <EntryDialog
          file={file}
          deck={deck}
          draft={entering.draft}
          onChange={entering.show}
          onInsert={insert}
          onClose={entering.hide}
        />
      )}
      {open && "card" in open && (
        <CardDialog
          {...sheet}
          {...open}
          provable={current && !trouble}
          onCite={setCited}
          onClose={close}
        />
      )}
      {open && "other" in open && (
        <OtherDialog file={file} deck={deck} before={open.before} onBegin={begin} onClose={close} />
      )}
    </div>
  );
}
