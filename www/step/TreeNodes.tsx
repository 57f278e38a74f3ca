// biome-ignore-all lint/a11y/useSemanticElements: SVG has no buttons

import type { TreeBranch } from "gridlab";
import type { ComponentChildren, JSX } from "preact";
import { counted, thousands } from "../ui/text.ts";
import { type Column, LABEL_OFFSET, RADIUS, ROOT } from "./treeLayout.ts";

export type OnPick = (step: number) => void;

export function Target(props: {
  label: string;
  step: number;
  onPick: OnPick;
  children: ComponentChildren;
}): JSX.Element {
  const { label, step, onPick, children } = props;
  function onKeyDown(event: KeyboardEvent & { currentTarget: SVGGElement }): void {
    const all = [
      ...(event.currentTarget.ownerSVGElement?.querySelectorAll<SVGGElement>("[role=button]") ?? []),
    ];
    const shift = { ArrowDown: 1, ArrowUp: all.length - 1 }[event.key];
    if (shift !== undefined) all[(all.indexOf(event.currentTarget) + shift) % all.length]?.focus();
    else if (event.key === "Enter" || event.key === " ") onPick(step);
    else return;
    event.preventDefault();
  }
  return (
    <g role="button" tabindex={step === 0 ? 0 : -1} onClick={() => onPick(step)} onKeyDown={onKeyDown}>
      <title>{`${label}, step ${thousands(step)}`}</title>
      {children}
    </g>
  );
}

/** The baseline of the variables' names. */
const NAME_Y = ROOT.y - 21;

interface Props {
  column: Column;
  onPick: OnPick;
}

function Pill({ label, reach }: { label: string; reach: number }): JSX.Element {
  return (
    <>
      <rect x={-reach} y={-RADIUS} width={2 * reach} height={2 * RADIUS} rx={RADIUS} />
      <text>{label}</text>
    </>
  );
}

function Assignment({
  column,
  onPick,
  label,
  branch,
}: Props & { label: string; branch: TreeBranch }): JSX.Element {
  const { step, failed } = branch;
  const name = `${column.name} = ${branch.label}`;
  const outcome = failed?.solutions ? `led to ${counted(failed.solutions, "solution")}` : "failed";
  return (
    <>
      <Target label={name} step={step} onPick={onPick}>
        <Pill label={label} reach={column.reach} />
      </Target>
      {failed && (
        <Target
          label={`${name} ${outcome} after ${counted(failed.size, "assignment")}`}
          step={failed.step}
          onPick={onPick}
        >
          <path d={`M${column.reach} 0l14 -7v14z`} />
          <text class="size" x={column.reach + LABEL_OFFSET}>
            {thousands(failed.size)}
            {failed.solutions > 0 && "✓"}
          </text>
        </Target>
      )}
    </>
  );
}

function stateOf(branch?: TreeBranch): string {
  if (!branch?.failed) return branch ? "open" : "untried";
  return branch.failed.solutions > 0 ? "fruitful" : "failed";
}

export function Level({ column, onPick, isBlamed }: Props & { isBlamed: boolean }): JSX.Element {
  return (
    <g transform={`translate(${column.x})`}>
      <text class={isBlamed ? "name blamed" : "name"} y={NAME_Y}>
        {column.name}
      </text>
      {column.nodes.map(({ label, y, branch }) => (
        <g key={branch?.label ?? `${y}`} class={stateOf(branch)} transform={`translate(0 ${y})`}>
          {branch ? (
            <Assignment column={column} onPick={onPick} label={label} branch={branch} />
          ) : (
            <Pill label={label} reach={column.reach} />
          )}
        </g>
      ))}
    </g>
  );
}

/** An arrow over the variables that a jump passes. */
export function Jump({ from, to }: { from: Column; to: Column }): JSX.Element {
  const [low, high] = [NAME_Y - 9, 5];
  return (
    <path class="jump" d={`M${from.x} ${low}V${high}H${to.x}V${low}m-4 -5l4 5l4 -5`}>
      <title>{`Jump from ${from.name} to ${to.name}`}</title>
    </path>
  );
}
