import type { Event, SecretsReview, View } from "../../generated/secrets";
import type { GameModule } from "../../table/module";
import { Ending } from "./Ending";
import { line } from "./lines";
import { moment } from "./moments";
import { Review } from "./Review";
import { Rules } from "./Rules";
import { SecretsTable } from "./SecretsTable";
import { StandingOrder } from "./StandingOrder";
import { status } from "./status";

export default {
  Table: SecretsTable,
  status,
  line,
  moment,
  drawsPlayers: true,
  StandingOrder,
  Ending,
  Rules,
  Review,
} satisfies GameModule<View, Event, SecretsReview>;
