import { useState } from "preact/hooks";
import type { Credentials, GamesPage, PuzzleOverview } from "../../generated/api";
import { request } from "../../shared/api";
import { useTask } from "../../shared/useTask";
import { Button } from "../../ui/Button";
import { toast } from "../../ui/Toast";
import { changePlayer, chosenName, hasRecoveryKey, loadMe, me } from "../identity";
import { ConfirmDialog } from "./ConfirmDialog";
import { RecoveryKeyDialog } from "./RecoveryKeyDialog";
import type { Secret } from "./typedCode";

/** The puzzles of someone who never took a name come along, and so are not at stake. */
async function hasMuchToLose(): Promise<boolean> {
  if (!(await loadMe())) return false;
  if ((await request<GamesPage>("GET", "/api/me/games?limit=1")).games.length > 0) return true;
  return chosenName() !== "" && (await request<PuzzleOverview>("GET", "/api/puzzles")).finished > 0;
}

function ReplaceDialog({ replace, onClose }: { replace(): Promise<void>; onClose(): void }) {
  const [keying, makeKey] = useState(false);
  const name = me.value?.name;
  if (keying) return <RecoveryKeyDialog onClose={() => makeKey(false)} />;
  return (
    <ConfirmDialog
      title={`Stop playing as ${name}?`}
      confirm="Sign in anyway"
      onConfirm={replace}
      onClose={onClose}
    >
      <p>
        This browser plays as <bdi>{name}</bdi>, who has played before.{" "}
        {chosenName()
          ? "If you sign in as someone else, those games and puzzles do not come with you."
          : "If you sign in as someone else, those games do not come with you."}
      </p>
      {hasRecoveryKey.value ? (
        <p>
          To be <bdi>{name}</bdi> here again, you will need that player’s recovery key, or another
          of their devices.
        </p>
      ) : (
        <>
          <p>
            <bdi>{name}</bdi> has no recovery key. Unless another device is signed in as them, there
            would be no way back.
          </p>
          <Button onClick={() => makeKey(true)}>Make a recovery key first</Button>
        </>
      )}
    </ConfirmDialog>
  );
}

/**
 * `signIn` goes inside `run`, and a refusal comes out as `problem`. Render `warning`: it asks
 * first, if the player whom this browser would lose has games or puzzles.
 */
export function useSignIn(onSignedIn?: () => void) {
  const { run, problem } = useTask();
  const [pending, setPending] = useState<Secret | null>(null);

  async function replace({ kind, text }: Secret): Promise<void> {
    const query = me.value && !chosenName() ? "?bring_puzzles=true" : "";
    const { id, name } = await (kind === "key"
      ? request<Credentials>("POST", `/api/me/recover${query}`, { key: text })
      : request<Credentials>("POST", `/api/me/transfer/redeem${query}`, { code: text }));
    onSignedIn?.();
    changePlayer({ id, name });
    toast(`Welcome back, ${name}.`);
  }

  function confirm(secret: Secret): Promise<void> {
    setPending(null);
    return run(() => replace(secret));
  }

  return {
    run,
    problem,
    signIn: async (secret: Secret) =>
      (await hasMuchToLose()) ? setPending(secret) : replace(secret),
    warning: pending && (
      <ReplaceDialog replace={() => confirm(pending)} onClose={() => setPending(null)} />
    ),
  };
}
