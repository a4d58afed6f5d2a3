import { useState } from "preact/hooks";
import Eye from "~icons/lucide/eye";
import Flag from "~icons/lucide/flag";
import Remove from "~icons/lucide/user-round-x";
import Mute from "~icons/lucide/volume-x";
import type { Watcher } from "../../generated/api";
import { attempt } from "../../shared/useTask";
import { Button, IconButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { SeatBadge } from "../../ui/SeatBadge";
import { levelName } from "../catalogue";
import { me } from "../identity";
import type { OpenTable } from "../live/openTable";
import { ReportDialog } from "../player/ReportDialog";
import { LockSwitch } from "../room/LockSwitch";
import { playersOf } from "../tableOf";
import { muted } from "./unreadChat";
import "../room/seats.css";

interface Person {
  player: string | null;
  label: string;
  /** `null` for a spectator. */
  seat: number | null;
  monogram: string;
  remark: string;
  removed: boolean;
}

function everyone({ connection, snapshot: { state } }: OpenTable): Person[] {
  const { online = [], watchers = [] } = connection.presence.value ?? {};
  const players = playersOf(state.seats, online);
  const seated = state.seats.map((info, seat): Person => {
    const { monogram = "", note } = players[seat] ?? {};
    const player = info.program ? "program" : "connected";
    const present = note ?? (info.bot ? `${levelName(info.bot)} bot` : player);
    const standing = info.removed ? "removed" : info.declined ? "not playing again" : present;
    const remarks = [seat === state.host && "host", standing, info.coached && "coached"];
    return { ...info, seat, monogram, remark: remarks.filter(Boolean).join(" · ") };
  });
  const unseated = (remark: string) => (one: Watcher) => ({
    ...one,
    seat: null,
    monogram: "",
    remark,
    removed: false,
  });
  const inLine = (one: Watcher) => state.benched.some(({ player }) => player === one.player);
  const watching = [
    ...state.benched.map(unseated("in line to play")),
    ...watchers.filter((one) => !inLine(one)).map(unseated("watching")),
  ];
  return [...seated.filter(({ label }) => label), ...watching];
}

function toggleMute(player: string): void {
  const others = muted.value.filter((id) => id !== player);
  muted.value = others.length < muted.value.length ? others : [...others, player];
}

export function People(opened: OpenTable) {
  const { state } = opened.snapshot;
  const [leaving, pick] = useState<Person | null>(null);
  const [reported, report] = useState<Person | null>(null);
  const running = state.status === "playing";
  const removes =
    state.seat !== null && state.seat === state.host && !(state.options.public && running);

  function remove({ player }: Person) {
    pick(null);
    attempt(opened.connection.call("POST", "/remove", { player }));
  }

  return (
    <>
      <ul class="plain-list">
        {everyone(opened).map((person) => {
          const { player, label, seat, monogram, remark } = person;
          const other = player !== null && player !== me.value?.id;
          return (
            <li class="seat" key={seat ?? player}>
              {seat === null ? (
                <Eye />
              ) : (
                <SeatBadge
                  seat={seat}
                  monogram={monogram}
                  icon={
                    state.status === "waiting"
                      ? undefined
                      : opened.module.seatIcon?.(seat, state.options)
                  }
                />
              )}
              <span class="seat-who">
                <bdi class="seat-name">{label}</bdi>
                <small class="soft">{remark}</small>
              </span>
              {other && (
                <IconButton
                  icon={Mute}
                  label={`Mute ${label}`}
                  aria-pressed={muted.value.includes(player)}
                  onClick={() => toggleMute(player)}
                />
              )}
              {other && me.value && (
                <IconButton icon={Flag} label={`Report ${label}`} onClick={() => report(person)} />
              )}
              {other && removes && !person.removed && (
                <IconButton icon={Remove} label={`Remove ${label}`} onClick={() => pick(person)} />
              )}
            </li>
          );
        })}
      </ul>
      <LockSwitch {...opened} />
      {reported && (
        <ReportDialog
          name={reported.label}
          lines={opened.connection.chat.value.filter(({ player }) => player === reported.player)}
          send={(line) =>
            opened.connection.call("POST", "/reports", { player: reported.player, line })
          }
          onClose={() => report(null)}
        />
      )}
      {leaving && (
        <Dialog
          title={`Remove ${leaving.label}?`}
          onClose={() => pick(null)}
          actions={
            <>
              <Button autofocus onClick={() => pick(null)}>
                Cancel
              </Button>
              <Button kind="danger" onClick={() => remove(leaving)}>
                Remove
              </Button>
            </>
          }
        >
          <p>
            They will not be able to sit or chat here, or in the games that follow.
            {running && leaving.seat !== null && " A bot finishes their game."}
            {state.rematch && " A rematch that has already begun keeps them."}
          </p>
        </Dialog>
      )}
    </>
  );
}
