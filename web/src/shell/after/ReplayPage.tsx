import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import Back from "~icons/lucide/arrow-left";
import Share from "~icons/lucide/share-2";
import type { Replay } from "../../generated/api";
import { useTitle } from "../../shared/Page";
import { TableContext } from "../../table/context";
import { resetPanels } from "../../table/panels";
import { useSource } from "../../table/source";
import { IconButton } from "../../ui/Button";
import { announce } from "../../ui/Toast";
import { useLoaded } from "../../ui/useLoaded";
import { Frame } from "../Frame";
import { PagePending } from "../Lazy";
import { shareLink } from "../sharing";
import { caption } from "./caption";
import { Finished, type FinishedGame, seatIn, tableAt } from "./Finished";
import { Scrubber } from "./Scrubber";
import { ViewerPicker, viewersOf } from "./ViewerPicker";

/** Safari refuses more than three changes of address a second. */
const ADDRESS_MS = 400;

interface Showing {
  replay: Replay;
  /** A seat's number, "all" or "spectator". */
  viewer: string;
}

function ReplayTable(
  props: FinishedGame & Showing & { picked: string; pick(viewer: string): void },
) {
  const { state, game, module, replay, viewer } = props;
  const { query, route } = useLocation();
  const { page, shareable } = useSource();
  // The move that holds event `at` is the first that ends at or after it.
  const linked = replay.frames.findIndex(({ seq }) => seq >= Math.min(Number(query.at), state.seq));
  const [reviewed] = useState(seatIn(state, query.review));
  const [[index, stepped], setPlace] = useState([Math.max(linked, 0), false]);
  const notes = useSignal({});

  const table = tableAt(state, replay, index, seatIn(state, viewer) ?? null);
  const before = replay.frames[index - 1]?.seq ?? 0;
  if (stepped) table.freshAfter = before;
  const happened = caption(module, table, before);
  const seenBy = table.seat === null ? undefined : table.players[table.seat];
  const address = `/replay?as=${viewer}&at=${table.seq}`;

  useTitle(`Replay of ${game.title}`);
  useLayoutEffect(resetPanels, []);
  useEffect(() => announce(happened), [index]);
  useEffect(() => {
    const timer = setTimeout(() => route(page + address, true), ADDRESS_MS);
    return () => clearTimeout(timer);
  }, [address]);

  return (
    <TableContext.Provider value={{ table, game: module, notes }}>
      <Frame
        title={`Replay of ${game.title}`}
        eyebrow={seenBy ? `As ${seenBy.short}` : viewersOf(state).get(viewer)}
        left={
          <IconButton
            icon={Back}
            label={reviewed === undefined ? "Back to the result" : "Back to the review"}
            onClick={() => route(reviewed === undefined ? page : `${page}/review?seat=${reviewed}`)}
          />
        }
        right={
          <>
            <ViewerPicker state={state} viewer={props.picked} pick={props.pick} />
            {shareable && (
              <IconButton
                icon={Share}
                label="Share this moment"
                onClick={() => shareLink(state.link + address, `Replay of ${game.title}`)}
              />
            )}
          </>
        }
        below={
          <Scrubber
            index={index}
            last={replay.frames.length - 1}
            happened={happened}
            onSeek={(to) => setPlace([to, to === index + 1])}
          />
        }
      />
    </TableContext.Provider>
  );
}

function Replayed(finished: FinishedGame) {
  const { state } = finished;
  const source = useSource();
  const { as } = useLocation().query;
  const [viewer, pick] = useState(
    as && viewersOf(state).has(as) ? as : String(state.seat ?? "all"),
  );
  const loaded = useLoaded(
    async () => ({ viewer, replay: await source.fetch<Replay>(`/replay?as=${viewer}`) }),
    viewer,
  );
  if (!loaded.value || loaded.error) return <PagePending of={loaded} />;
  return <ReplayTable {...finished} {...loaded.value} picked={viewer} pick={pick} />;
}

export default function ReplayPage({ code }: { code?: string }) {
  return <Finished code={code}>{(finished) => <Replayed {...finished} />}</Finished>;
}
