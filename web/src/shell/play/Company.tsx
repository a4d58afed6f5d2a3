import { useState } from "preact/hooks";
import Bubble from "~icons/lucide/message-circle";
import Users from "~icons/lucide/users";
import { IconButton } from "../../ui/Button";
import { Countdown } from "../../ui/Countdown";
import { Dialog } from "../../ui/Dialog";
import { Tabs, tabPanel } from "../../ui/Tabs";
import { deadline } from "../live/position";
import type { Scene } from "../live/scene";
import { Chat } from "./Chat";
import { People } from "./People";
import { unread } from "./talk";
import "./company.css";

const TABS = [
  { id: "chat", label: "Chat", icon: Bubble },
  { id: "people", label: "People", icon: Users },
];

/** Opens the chat, and the list of who is here. */
export function CompanyButton(scene: Scene) {
  const { live, position } = scene;
  const [tab, show] = useState<string | null>(null);
  const count = unread(live).length;
  const { prompt } = position.state;
  const endsAt = deadline(position, prompt?.seconds);
  return (
    <span class="company-button">
      <IconButton
        icon={Bubble}
        label={count ? `Chat and people, ${count} unread` : "Chat and people"}
        onClick={() => show("chat")}
      />
      {count > 0 && (
        <span class="company-unread" aria-hidden="true">
          {count}
        </span>
      )}
      {tab && (
        <Dialog
          title={prompt ? "Table talk: your move" : "Table talk"}
          aside={endsAt !== null && <Countdown endsAt={endsAt} />}
          onClose={() => show(null)}
        >
          <Tabs label="Table talk" tabs={TABS} current={tab} onChange={show} />
          <div class="stack company-panel" {...tabPanel(tab)}>
            {tab === "chat" ? <Chat {...scene} /> : <People {...scene} />}
          </div>
        </Dialog>
      )}
    </span>
  );
}
