// The words beside the board: a hint, the finish, a broken rule, or else the rules.

import type { JSX } from "preact";
import { counted } from "../ui/text.ts";
import { pictureOf, type ShownHint } from "./hints.ts";
import { Icon, type IconName } from "./icons.tsx";
import { startAnother } from "./NewGame.tsx";
import type { Player } from "./player.ts";
import { settings } from "./settings.ts";
import { clockTime, RULES } from "./words.ts";

interface Props {
  player: Player;
  onShare: () => void;
}

function IconButton(props: {
  icon: IconName;
  name: string;
  off?: boolean;
  onClick: () => void;
}): JSX.Element {
  return (
    <button
      type="button"
      class="quiet"
      aria-label={props.name}
      aria-disabled={props.off}
      onClick={props.onClick}
    >
      <Icon name={props.icon} />
    </button>
  );
}

function HintCard({ player, shown }: { player: Player; shown: ShownHint }): JSX.Element {
  const { hints } = player;
  const { hint, stage, step } = shown;
  const count = stage === "reason" ? hint.steps.length : 0;
  const hasMoreSteps = step + 1 < count;
  const onward = { look: "Why?", reason: hasMoreSteps ? "Go on" : "Do it", move: "Another" }[stage];
  const { text, depth } = pictureOf(shown);
  return (
    <section class="play-card play-hint" aria-label="Help" data-stage={stage}>
      <header>
        <h3>
          {stage === "look" && hint.action ? "Where to look" : hint.title}
          {count > 1 && <span class="note">{` ${step + 1}/${count}`}</span>}
        </h3>
        {count > 1 && (
          <IconButton
            icon="previous"
            name="Previous reason"
            off={step === 0}
            onClick={() => hints.turnTo(step - 1)}
          />
        )}
        {hint.action && (
          <button type="button" onClick={() => (hasMoreSteps ? hints.turnTo(step + 1) : hints.advance())}>
            {onward}
          </button>
        )}
        <IconButton icon="close" name="Put away" onClick={() => hints.dismiss()} />
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: long reasons scroll, by keyboard too */}
      <p key={text} tabIndex={0} class={depth > 0 ? "supposing" : undefined}>
        {text}
      </p>
    </section>
  );
}

function finishOf({ session }: Player): string {
  const { ms, hints } = session.status.value;
  return `Solved in ${clockTime(ms)}, with ${hints === 0 ? "no hints" : counted(hints, "hint")}.`;
}

/** What is wrong just now, if anything. */
function troubleOf(player: Player): string {
  const { violations, filled, blanks } = player.session.status.value;
  const [place, cellCount] = [player.selected.value ?? -1, player.facts.givens.length];
  const here = violations.find(
    ({ cells, sums }) => cells.includes(place) || sums.includes(place - cellCount),
  );
  const clash = settings.value.clashes ? here?.message : undefined;
  const full = filled === blanks && violations.length > 0 && "The grid is full, but it breaks a rule.";
  return player.hints.failure.value || [full, clash].filter(Boolean).join(" ");
}

export function Message({ player, onShare }: Props): JSX.Element {
  const { solved } = player.session.status.value;
  const shown = player.hints.shown.value;
  const remark = player.refusal.value || (player.hints.thinking.value ? "Thinking…" : troubleOf(player));
  return (
    <div class="play-message">
      <p class="visually-hidden" role="status">
        {solved ? "You have finished the puzzle." : shown ? `Hint: ${pictureOf(shown).text}` : ""}
      </p>
      {solved && (
        <section class="play-card play-finish" aria-label="Finished">
          <h3>{finishOf(player)}</h3>
          <div class="row">
            <button type="button" class="primary" onClick={() => startAnother(player)}>
              Play another
            </button>
            <button type="button" onClick={onShare}>
              Send to a friend
            </button>
          </div>
        </section>
      )}
      {!solved && shown && <HintCard player={player} shown={shown} />}
      <p class="play-remark" role="status">
        {!solved && !shown && remark}
      </p>
      {!solved && !shown && !remark && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: on a short screen it scrolls, by keyboard too
        <p class="play-rules note" tabIndex={0}>
          {RULES[player.facts.kind]}
        </p>
      )}
    </div>
  );
}
