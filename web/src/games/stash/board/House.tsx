/** The parts of the floor plan that never move. */

import SecretDoor from "~icons/lucide/door-open";
import type { Door, Plan, Room } from "../../../generated/stash";
import { seatColour } from "../../../ui/SeatBadge";
import { faceOf } from "../deck";
import { FLOORS } from "./floors";
import { boxOf, centreOf, UNIT } from "./plan";

export function House({ plan }: { plan: Plan }) {
  const corridors = plan.corridors
    .map(([x, y, length]) => `M${x * UNIT} ${y * UNIT}h${length * UNIT}v${UNIT}H${x * UNIT}z`)
    .join("");
  const whole = { width: plan.width * UNIT, height: plan.height * UNIT };
  return (
    <g>
      <defs>
        <pattern id="stash-squares" width={UNIT} height={UNIT} patternUnits="userSpaceOnUse">
          <rect class="stash-square" width={UNIT} height={UNIT} />
        </pattern>
        <pattern id="stash-solid" width="3" height="3" patternUnits="userSpaceOnUse">
          <path class="stash-hatching" d="M0 3L3 0" />
        </pattern>
      </defs>
      <rect {...whole} fill="url(#stash-solid)" />
      <path class="stash-corridor-edge" d={corridors} />
      <path d={corridors} fill="url(#stash-squares)" />
      {plan.starts.map((square, seat) => {
        const [cx, cy] = centreOf(square);
        const stroke = seatColour(seat);
        return <circle key={stroke} class="stash-start" cx={cx} cy={cy} r="3" style={{ stroke }} />;
      })}
      <rect class="stash-wall" {...whole} />
      {plan.rooms.map((room) => (
        <RoomPlan key={room.id} room={room} plan={plan} />
      ))}
    </g>
  );
}

function RoomPlan({ room, plan }: { room: Room; plan: Plan }) {
  const { name, icon: Emblem, tone } = faceOf(room.id);
  const box = boxOf(room);
  const floor = FLOORS[room.id];
  const middle = box.x + box.width / 2;
  const size = Math.min(box.height - 20, 27);
  return (
    <g style={{ "--tone": tone }}>
      <pattern
        id={`stash-floor-${room.id}`}
        width={floor?.width}
        height={floor?.height}
        patternUnits="userSpaceOnUse"
      >
        <path class="stash-flooring" d={floor?.path} stroke-width={floor?.stroke ?? 0.6} />
      </pattern>
      <rect {...box} fill={tone} />
      <rect {...box} fill={`url(#stash-floor-${room.id})`} />
      <rect
        class="stash-skirting"
        x={box.x + 2}
        y={box.y + 2}
        width={box.width - 4}
        height={box.height - 4}
      />
      <rect class="stash-wall" {...box} />
      {room.doors.map((door) => (
        <Doorway key={door.outside.join()} door={door} />
      ))}
      <Emblem
        class="stash-emblem"
        x={middle - size / 2}
        y={box.y + 13}
        width={size}
        height={size}
      />
      <text class="stash-room-name" x={middle} y={box.y + 10.5}>
        {name}
      </text>
      {room.passage && <Passage room={room} plan={plan} />}
    </g>
  );
}

/** Drawn for a door in a room's bottom wall, then turned to face its corridor. */
function Doorway({ door: { inside, outside } }: { door: Door }) {
  const [x, y] = centreOf([(inside[0] + outside[0]) / 2, (inside[1] + outside[1]) / 2]);
  const turn = (Math.atan2(inside[0] - outside[0], outside[1] - inside[1]) * 180) / Math.PI;
  return (
    <g transform={`translate(${x} ${y}) rotate(${turn})`}>
      <path class="stash-threshold" d="M-4.2 0h8.4" />
      <path class="stash-swing" d="M-4.2 0v8.4A8.4 8.4 0 0 0 4.2 0z" />
      <path class="stash-door" d="M-4.2 0v8.4" />
    </g>
  );
}

/** A hidden door by the outer wall, in the colour of the room that it leads to, with an arrow to it. */
function Passage({ room, plan }: { room: Room; plan: Plan }) {
  const box = boxOf(room);
  const right = room.x + room.width / 2 < plan.width / 2 ? 1 : -1;
  const down = room.y + room.height / 2 < plan.height / 2 ? 1 : -1;
  const x = box.x + box.width / 2 - right * (box.width / 2 - 8.5);
  return (
    <g class="stash-passage" transform={`translate(${x} ${box.y + 24})`}>
      <rect
        x="-5.5"
        y="-5.5"
        width="11"
        height="11"
        rx="1.5"
        fill={faceOf(room.passage ?? room.id).tone}
      />
      <SecretDoor x="-4" y="-4" width="8" height="8" />
      <path d="M8 8V3.5L3.5 8z" transform={`scale(${right} ${down})`} />
    </g>
  );
}
