import type { Event, StashReview, StashView } from "../../generated/stash";
import type { GameModule } from "../../table/module";
import { crewOf, faceOf } from "./deck";
import { Ending } from "./Ending";
import { Guide } from "./learn/Guide";
import { Rules } from "./learn/Rules";
import { line } from "./lines";
import { moment } from "./moments";
import { Review } from "./review/Review";
import { StandingOrder } from "./StandingOrder";
import { StashTable } from "./StashTable";
import { status } from "./status";

export default {
  Table: StashTable,
  status,
  line,
  moment,
  seatIcon: (seat, { board }) => (board === false ? undefined : faceOf(crewOf(seat)).icon),
  isOut: (seat, { view }) => view.out.includes(seat),
  StandingOrder,
  Ending,
  Rules,
  guide: { title: "Opening Moves", Page: Guide },
  Review,
} satisfies GameModule<StashView, Event, StashReview>;
