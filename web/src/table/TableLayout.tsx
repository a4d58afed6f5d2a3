import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import Scroll from "~icons/lucide/scroll-text";
import { classes } from "../ui/classes";
import { type Tab, Tabs, tabPanel } from "../ui/Tabs";
import { useMedia } from "../ui/useMedia";
import { Log } from "./Log";
import "./table-layout.css";

export interface Panel extends Tab {
  content: ComponentChildren;
}

interface TableLayoutProps {
  main: Omit<Panel, "id">;
  panels?: readonly Panel[];
  /** Always in view, above the actions: your hand, say. */
  dock?: ComponentChildren;
  actions?: ComponentChildren;
}

const chosen = signal("main");

/** Brings a panel, or "main", to the front where there is no room for all. */
export function showPanel(id: string): void {
  chosen.value = id;
}

const LOG: Panel = { id: "log", label: "Log", icon: Scroll, content: <Log /> };

export function TableLayout({ main, panels = [], dock, actions }: TableLayoutProps) {
  const desk = useMedia("(min-width: 1180px) and (min-height: 561px)");
  const wide = useMedia("(min-width: 900px) and (min-height: 561px)");
  const sideways = useMedia("(min-width: 600px) and (max-height: 560px)");
  const shape = desk ? "desk" : wide ? "wide" : sideways ? "sideways" : "upright";

  const board = { ...main, id: "main" };
  const all = [board, ...panels, LOG];
  const stacked = desk ? panels : wide ? [...panels, LOG] : all;
  const tabs = stacked.length > 1 ? stacked : [];
  const front = tabs.find(({ id }) => id === chosen.value) ?? tabs[0];

  return (
    <div class={classes("layout", `layout-${shape}`, !panels.length && "layout-no-panels")}>
      {all.map((panel) => (
        <section
          key={panel.id}
          class={classes("pane", `pane-${panel === board || panel === LOG ? panel.id : "side"}`)}
          data-pane={panel.id}
          data-coach={panel.id}
          tabIndex={0}
          hidden={tabs.includes(panel) && panel !== front}
          {...(tabs.includes(panel) ? tabPanel(panel.id) : { "aria-label": panel.label })}
        >
          {panel.content}
        </section>
      ))}
      {front && <Tabs label="Show" tabs={tabs} current={front.id} onChange={showPanel} />}
      <div class="layout-dock" data-coach="dock">
        {dock}
      </div>
      <div class="layout-actions" data-coach="actions">
        {actions}
      </div>
    </div>
  );
}
