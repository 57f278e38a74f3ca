import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { firstPuzzle } from "../app/route.ts";
import { startGraded } from "./NewGame.tsx";
import type { Player } from "./player.ts";
import { isReadable, isStarted, storedGames } from "./store.ts";

const hasPlayed = (): boolean => storedGames().some((game) => isReadable(game) && isStarted(game.status));

/** A first visit opens on a puzzle chosen to make solvers work, which is no first game for a person. */
export function Welcome({ player: { facts, session } }: { player: Player }): JSX.Element | null {
  const isNewcomer = useMemo(() => facts.puzzle === firstPuzzle() && !hasPlayed(), [session]);
  if (!isNewcomer || isStarted(session.status.value)) return null;
  return (
    <div class="play-card play-welcome">
      <p>New here? This one is for experts.</p>
      <button type="button" class="primary" onClick={() => startGraded(facts.kind, facts.rows, "easy")}>
        Start an easy game
      </button>
    </div>
  );
}
