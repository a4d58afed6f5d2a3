import { useState } from "preact/hooks";
import Pencil from "~icons/lucide/pencil";
import Plus from "~icons/lucide/plus";
import { attempt } from "../../shared/useTask";
import { listed } from "../../shared/wording";
import { Button, IconButton } from "../../ui/Button";
import { SeatBadge } from "../../ui/SeatBadge";
import { levelName } from "../catalogue";
import type { OpenTable } from "../live/openTable";
import { NameDialog } from "../NameForm";
import { playersOf } from "../tableOf";
import { HostControls, type SeatProps } from "./HostControls";
import { InviteButton } from "./Invitation";
import { useOneTap } from "./useOneTap";
import "./seats.css";

function remarks({ connection, snapshot: { state }, game, info, seat }: SeatProps): string {
  const isPerson = info.player && !info.program;
  const expected = isPerson && !state.options.days;
  const offline = expected && connection.presence.value?.online.includes(seat) === false;
  const all = [
    game.roles[seat],
    seat === state.seat && "you",
    seat === state.host && "host",
    info.bot && `${levelName(info.bot)} bot`,
    info.program && "program",
    info.awaited ? (state.score ? "not in yet" : "away") : offline && "offline",
  ];
  return all.filter(Boolean).join(" · ");
}

function Seat(props: SeatProps) {
  const { connection, info, seat } = props;
  const { state } = props.snapshot;
  const [naming, rename] = useState(false);
  const seated = state.seat !== null;
  const arranges = seated && state.seat === state.host && !state.options.public;
  const free = info.name === null;
  const done = () => rename(false);
  return (
    <li class="seat">
      {free ? (
        <span class="seat-free" />
      ) : (
        <SeatBadge seat={seat} monogram={playersOf(state.seats)[seat]?.monogram ?? ""} />
      )}
      <span class="seat-who">
        <bdi class={free ? "soft" : "seat-name"}>{info.label || "Free seat"}</bdi>
        <small class="soft">{remarks(props)}</small>
      </span>
      {seat === state.seat && (
        <IconButton icon={Pencil} label="Change your name" onClick={() => rename(true)} />
      )}
      {arranges && <HostControls {...props} />}
      {!arranges && seated && free && (
        <Button onClick={() => attempt(connection.call("POST", "/seats", { seat }))}>
          Sit here
        </Button>
      )}
      {naming && <NameDialog submit="Save" onNamed={done} onClose={done} />}
    </li>
  );
}

export function Seats({ news, ...opened }: OpenTable & { news: string[] }) {
  const { connection, game } = opened;
  const { seats, seat, host, options, benched } = opened.snapshot.state;
  const canGrow =
    seat !== null && seat === host && !options.public && game.seats.includes(seats.length + 1);
  return (
    <section class="paper seats" onClickCapture={useOneTap()}>
      <div class="seats-heading">
        <h2>At the table</h2>
        {seat !== null && !options.public && <InviteButton {...opened} />}
      </div>
      <ol class="plain-list">
        {seats.map((info, place) => (
          <Seat key={info.player ?? place} {...opened} info={info} seat={place} />
        ))}
      </ol>
      {canGrow && (
        <Button
          kind="quiet"
          icon={Plus}
          onClick={() => attempt(connection.call("PATCH", "", { seats: seats.length + 1 }))}
        >
          Add a seat
        </Button>
      )}
      {benched.length > 0 && (
        <p class="soft">In line for a later game: {listed(benched.map(({ label }) => label))}.</p>
      )}
      <p class="seats-news" role="status">
        {news.join(" ")}
      </p>
    </section>
  );
}
