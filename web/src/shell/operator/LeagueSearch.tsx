import { useState } from "preact/hooks";
import type { FoundLeagues, ListedLeague } from "../../generated/api";
import { request } from "../../shared/api";
import { useTask } from "../../shared/useTask";
import { ago, counted } from "../../shared/wording";
import { Button, LinkButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Problem } from "../../ui/Form";
import { Empty, Failed } from "../../ui/States";
import { NameField } from "../leagues/TermsFields";
import { ConfirmDialog } from "../player/ConfirmDialog";
import { SearchField, useSearch } from "./search";

const PATH = "/api/operator/leagues";

interface DialogProps {
  league: ListedLeague;
  onClose(): void;
}

function RenameDialog({ league, onClose }: DialogProps) {
  const [name, type] = useState(league.name);
  const { run, problem } = useTask();
  return (
    <Dialog title="Rename this league" onClose={onClose}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          void run(() => request("PATCH", `${PATH}/${league.code}`, { name }).then(onClose));
        }}
      >
        <NameField name={name} onType={type} />
        <p class="soft small">Its organiser can change it back, unless you ban them.</p>
        <Problem>{problem}</Problem>
        <Button kind="primary" type="submit">
          Rename
        </Button>
      </form>
    </Dialog>
  );
}

function DeleteDialog({ league, onClose }: DialogProps) {
  return (
    <ConfirmDialog
      title={`Delete ${league.name}?`}
      confirm="Delete"
      onConfirm={() => request("DELETE", `${PATH}/${league.code}`).then(onClose)}
      onClose={onClose}
    >
      <p>
        Its link and its standings go for good, and its running tables are closed. Finished games
        and ratings stay.
      </p>
    </ConfirmDialog>
  );
}

interface LeagueSearchProps {
  onFind(player: string): void;
  onChanged(): void;
}

function LeagueCard({ league, onFind, onChanged }: LeagueSearchProps & { league: ListedLeague }) {
  const [open, show] = useState<"rename" | "delete" | null>(null);
  const { code, name, organiser, entrants, rounds, updated_at } = league;
  const close = () => {
    show(null);
    onChanged();
  };
  return (
    <section class="panel stack" data-league={code}>
      <h2 dir="auto">{name}</h2>
      <p class="soft small">
        {code} · {counted(entrants, "entrant")} · {counted(rounds, "round")} · Changed{" "}
        {ago(updated_at)}
      </p>
      <div class="operator-buttons">
        <LinkButton href={`/l/${code}`}>Open</LinkButton>
        {organiser && <Button onClick={() => onFind(organiser)}>Find the organiser</Button>}
        <Button onClick={() => show("rename")}>Rename</Button>
        <Button onClick={() => show("delete")}>Delete</Button>
      </div>
      {open === "rename" && <RenameDialog league={league} onClose={close} />}
      {open === "delete" && <DeleteDialog league={league} onClose={close} />}
    </section>
  );
}

export function LeagueSearch({ onFind, onChanged }: LeagueSearchProps) {
  const [query, type] = useState("");
  const { value, error, retry, changed } = useSearch<FoundLeagues>(PATH, query, onChanged);
  return (
    <>
      <SearchField label="Name or code" query={query} onType={type} />
      {error && <Failed message={error.message} retry={retry} />}
      {value?.total === 0 && <Empty title="No league matches" />}
      {value?.leagues.map((league) => (
        <LeagueCard key={league.code} league={league} onFind={onFind} onChanged={changed} />
      ))}
      {value && value.total > value.leagues.length && (
        <p class="soft small">
          These are the latest {value.leagues.length} of {value.total}. Type a name to find the
          others.
        </p>
      )}
    </>
  );
}
