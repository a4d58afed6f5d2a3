import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import Book from "~icons/lucide/book-open";
import Door from "~icons/lucide/door-open";
import { Page } from "../../shared/Page";
import { attempt } from "../../shared/useTask";
import { listed } from "../../shared/wording";
import { Button } from "../../ui/Button";
import { announce } from "../../ui/Toast";
import type { OpenTable } from "../live/openTable";
import { ChatButton } from "../play/ChatButton";
import { OfflineNotice } from "../play/Notices";
import { RulesDialog } from "../Rules";
import { Score } from "../Score";
import { Invitation } from "./Invitation";
import { Joining } from "./Joining";
import { Programs } from "./Programs";
import { Seats } from "./Seats";
import { Settings } from "./Settings";
import { StartBar } from "./StartBar";
import { useRoomNews } from "./useRoomNews";
import "./room.css";

export function Room(opened: OpenTable) {
  const { connection, game, module } = opened;
  const { state } = opened.snapshot;
  const { route } = useLocation();
  const [rules, showRules] = useState(false);
  const seated = state.seat !== null;
  const hasRoom = state.seats.some(({ name }) => name === null);
  const invites = seated && state.seat === state.host && !state.options.public && hasRoom;
  const facts = [
    state.options.public ? "Public table" : "Private room",
    state.options.rated && "rated",
    state.score && `game ${state.score.games + 1}`,
  ];
  const { sentences, unseated } = useRoomNews(state);

  const company = listed(state.seats.map(({ label }) => label).filter(Boolean));
  useEffect(() => announce(`At the table: ${company}.`), [company]);

  return (
    <Page
      wide
      title={game.title}
      eyebrow={facts.filter(Boolean).join(" · ")}
      tools={<ChatButton {...opened} />}
    >
      <OfflineNotice connection={connection} />
      <div class="room">
        <div class="stack">
          {!seated && <Joining {...opened} unseated={unseated} />}
          <Seats {...opened} news={sentences} />
          {invites && <Programs {...opened} />}
          <Settings {...opened} />
        </div>
        <div class="stack">
          {state.score && state.score.games > 0 && (
            <Score score={state.score} seats={state.seats} />
          )}
          <Invitation {...opened} />
          <div class="row">
            <Button icon={Book} onClick={() => showRules(true)}>
              Rules
            </Button>
            {seated && (
              <Button
                icon={Door}
                onClick={() =>
                  attempt(connection.call("POST", "/leave", {}).then(() => route("/")))
                }
              >
                Leave the room
              </Button>
            )}
          </div>
        </div>
      </div>
      {seated && <StartBar {...opened} />}
      {rules && (
        <RulesDialog
          game={game}
          module={module}
          options={state.options}
          onClose={() => showRules(false)}
        />
      )}
    </Page>
  );
}
