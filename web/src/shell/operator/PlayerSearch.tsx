import { useState } from "preact/hooks";
import type { Found, ListedPlayer } from "../../generated/api";
import { request } from "../../shared/api";
import { attempt } from "../../shared/useTask";
import { ago, counted } from "../../shared/wording";
import { Button } from "../../ui/Button";
import { Empty, Failed } from "../../ui/States";
import { BanDialog, EraseDialog, pathOf, RecoveryDialog, RenameDialog } from "./PlayerDialogs";
import { SearchField, useSearch } from "./search";

const DIALOGS = {
  recover: RecoveryDialog,
  rename: RenameDialog,
  ban: BanDialog,
  erase: EraseDialog,
};

function PlayerCard({ player, onChanged }: { player: ListedPlayer; onChanged(): void }) {
  const [open, show] = useState<keyof typeof DIALOGS | null>(null);
  const { id, name, banned, tables, created_at, last_played_at } = player;
  const Shown = open && DIALOGS[open];
  const unban = () =>
    attempt(request("POST", `${pathOf(player)}/ban`, { banned: false }).then(onChanged));
  const close = () => {
    show(null);
    onChanged();
  };
  return (
    <section class="panel stack" data-player={id}>
      <h2>
        <bdi>{name}</bdi>
        {banned && " · Banned"}
      </h2>
      <p class="soft small">
        Joined {ago(created_at)} · {counted(tables, "table")}
        {last_played_at !== null && ` · Last played ${ago(last_played_at)}`}
        <br />
        {id}
      </p>
      <div class="operator-buttons">
        <Button onClick={() => show("recover")}>Recovery link</Button>
        <Button onClick={() => show("rename")}>Rename</Button>
        {banned ? (
          <Button onClick={unban}>Lift the ban</Button>
        ) : (
          <Button onClick={() => show("ban")}>Ban</Button>
        )}
        <Button onClick={() => show("erase")}>Erase</Button>
      </div>
      {Shown && <Shown player={player} onClose={close} />}
    </section>
  );
}

interface PlayerSearchProps {
  query: string;
  onType(query: string): void;
  onChanged(): void;
}

export function PlayerSearch({ query, onType, onChanged }: PlayerSearchProps) {
  const { value, error, retry, changed } = useSearch<Found>(
    "/api/operator/players",
    query,
    onChanged,
  );
  return (
    <>
      <SearchField label="Name or id" query={query} onType={onType} />
      {error && <Failed message={error.message} retry={retry} />}
      {value?.total === 0 && <Empty title="No player matches" />}
      {value?.players.map((player) => (
        <PlayerCard key={player.id} player={player} onChanged={changed} />
      ))}
      {value && value.total > value.players.length && (
        <p class="soft small">
          These are the newest {value.players.length} of {value.total}. Type a name to find the
          others.
        </p>
      )}
    </>
  );
}
