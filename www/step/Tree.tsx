// biome-ignore-all lint/a11y/useSemanticElements: SVG has no buttons or fieldsets

import { useSignal } from "@preact/signals";
import { select } from "d3-selection";
import { type D3ZoomEvent, type ZoomTransform, zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import type { StepLane, TreeBranch } from "gridlab";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { facts } from "../app/route.ts";
import { counted, thousands } from "../ui/text.ts";
import { type Column, HEIGHT, LABEL_OFFSET, layOut, RADIUS, ROOT } from "./treeLayout.ts";

const ZOOM_STEP = 1.4;
/** Room for the word after the path's last node. */
const TIP_ROOM = 50;

type OnPick = (step: number) => void;

function Target(props: {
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

function Disc({ value }: { value: number }): JSX.Element {
  return (
    <>
      <circle r={RADIUS} />
      <text>{value}</text>
    </>
  );
}

function Assignment({
  name,
  branch,
  onPick,
}: {
  name: string;
  branch: TreeBranch;
  onPick: OnPick;
}): JSX.Element {
  const { value, step, failed } = branch;
  return (
    <>
      <Target label={name} step={step} onPick={onPick}>
        <Disc value={value} />
      </Target>
      {failed && (
        <Target
          label={`${name} failed after ${counted(failed.size, "assignment")}`}
          step={failed.step}
          onPick={onPick}
        >
          <path d={`M${RADIUS} 0l14 -7v14z`} />
          <text class="size" x={LABEL_OFFSET}>
            {thousands(failed.size)}
          </text>
        </Target>
      )}
    </>
  );
}

function Level({ column, onPick }: { column: Column; onPick: OnPick }): JSX.Element {
  const name = facts.value.names[column.cell];
  return (
    <g transform={`translate(${column.x})`}>
      <text class="cell" y={11}>
        {name}
      </text>
      {column.nodes.map(({ value, y, branch }) => (
        <g
          key={value}
          class={branch ? (branch.failed ? "failed" : "open") : "untried"}
          transform={`translate(0 ${y})`}
        >
          {branch ? (
            <Assignment name={`${name} = ${value}`} branch={branch} onPick={onPick} />
          ) : (
            <Disc value={value} />
          )}
        </g>
      ))}
    </g>
  );
}

/** The search tree: the current path, with each failed subtree folded into its size. */
export function Tree({ lane: { picture, label }, onPick }: { lane: StepLane; onPick: OnPick }): JSX.Element {
  const svg = useRef<SVGSVGElement>(null);
  const content = useRef<SVGGElement>(null);
  /** Until the tree is moved by hand, the view follows the path's end or fits the whole. */
  const view = useSignal<"follow" | "fit" | "free">("follow");
  const { columns, edges, tip, width } = layOut(picture.tree);
  const { kind, ended } = picture.state;

  const behaviour = useMemo(
    () =>
      zoom<SVGSVGElement, unknown>()
        .scaleExtent([0.05, 4])
        .clickDistance(4)
        .extent(() => [
          [0, 0],
          [visibleWidth(), HEIGHT],
        ])
        // A plain wheel scrolls the page. Pinching a touchpad counts as Ctrl.
        .filter((event: MouseEvent) =>
          event.type === "wheel" ? event.ctrlKey || event.metaKey : !event.button,
        )
        .on("zoom", ({ transform, sourceEvent }: D3ZoomEvent<SVGSVGElement, unknown>) => {
          content.current?.setAttribute("transform", String(transform));
          if (sourceEvent) view.value = "free";
        }),
    [],
  );
  const visibleWidth = (): number =>
    (HEIGHT * (svg.current?.clientWidth ?? 0)) / (svg.current?.clientHeight || 1);
  const selection = () => select(svg.current as SVGSVGElement);

  function automatic(): ZoomTransform {
    const share = visibleWidth() / (width + TIP_ROOM);
    if (share >= 1 || share === 0) return zoomIdentity;
    if (view.value === "fit") return zoomIdentity.scale(share);
    return zoomIdentity.translate(visibleWidth() - width - TIP_ROOM, 0);
  }

  useLayoutEffect(() => {
    selection().call(behaviour).on("dblclick.zoom", null);
  }, []);
  useLayoutEffect(() => {
    if (view.value !== "free") behaviour.transform(selection(), automatic());
  }, [width, view.value]);

  function magnify(factor: number): void {
    view.value = "free";
    // About the path's end, or as near to it as is in view, so that the path stays on screen.
    const [x, y] = zoomTransform(svg.current as SVGSVGElement).apply([tip, 0]);
    behaviour.scaleBy(selection(), factor, [Math.min(Math.max(x, 0), visibleWidth()), Math.max(y, 0)]);
  }

  function reveal({ target }: FocusEvent): void {
    if (!(target instanceof SVGGElement) || !target.matches(":focus-visible")) return;
    const [node, frame] = [target.getBoundingClientRect(), selection().node()?.getBoundingClientRect()];
    if (!frame || (node.left >= frame.left && node.right <= frame.right)) return;
    const place = target.getCTM();
    const whole = content.current?.getCTM();
    if (!place || !whole) return;
    view.value = "free";
    behaviour.translateTo(selection(), whole.inverse().multiply(place).e, HEIGHT / 2);
  }

  return (
    <figure class="step-tree">
      <figcaption class="row">
        <b>Search tree of {label}</b>
        <button type="button" aria-pressed={view.value === "follow"} onClick={() => (view.value = "follow")}>
          Follow
        </button>
        <button type="button" aria-pressed={view.value === "fit"} onClick={() => (view.value = "fit")}>
          Fit
        </button>
        <button type="button" aria-label="Zoom out" onClick={() => magnify(1 / ZOOM_STEP)}>
          −
        </button>
        <button type="button" aria-label="Zoom in" onClick={() => magnify(ZOOM_STEP)}>
          +
        </button>
      </figcaption>
      {/* The view box is wider than any screen, so only the height sets the scale. */}
      <svg
        ref={svg}
        role="group"
        aria-label={`Search tree of ${label}`}
        viewBox={`0 0 9999 ${HEIGHT}`}
        preserveAspectRatio="xMinYMin slice"
        onFocusIn={reveal}
      >
        <g ref={content}>
          <path class="edges" d={edges} />
          <path class={`edges current ${kind}`} d={`M${ROOT.x} ${ROOT.y}H${tip}`} />
          <g class="open" transform={`translate(${ROOT.x} ${ROOT.y})`}>
            <Target label="The root" step={0} onPick={onPick}>
              <circle r={RADIUS - 2} />
            </Target>
          </g>
          {columns.map((column) => (
            <Level key={column.cell} column={column} onPick={onPick} />
          ))}
          {columns.length === 0 && !ended && (
            <text class="empty" x={ROOT.x + 2 * RADIUS} y={ROOT.y}>
              Nothing is assigned yet.
              <tspan x={ROOT.x + 2 * RADIUS} dy="1.4em">
                Each assignment adds a node.
              </tspan>
            </text>
          )}
          {kind === "solved" && (
            <text class="solution" x={tip + RADIUS + 4} y={ROOT.y}>
              ✓ solution
            </text>
          )}
        </g>
      </svg>
      <p class="note">
        The current path runs along the top. A triangle is a failed subtree, with its size in assignments;
        dashed values are still to try. Click a node to go there, drag to pan, pinch or Ctrl+scroll to zoom.
      </p>
    </figure>
  );
}
