// Fetches the layout library when a graph first needs it, and remembers what it made.

import { inRows, type Network, type Plan } from "./plan.ts";

const MOST_REMEMBERED = 100;

const plans = new Map<string, Plan | Promise<void>>();

/** The plan of a network, or a promise that settles once there is one. `key` tells networks apart. */
export function byForces(key: string, network: Network): Plan | Promise<void> {
  const plan =
    plans.get(key) ??
    import("./forces.ts")
      .then(({ layOut }) => layOut(network))
      // The library could not be fetched.
      .catch(() => inRows(network.sizes))
      .then((made) => void plans.set(key, made));
  // A map keeps the order of insertion, so the one that goes is the one unused for longest.
  plans.delete(key);
  plans.set(key, plan);
  for (const old of [...plans.keys()].slice(0, -MOST_REMEMBERED)) plans.delete(old);
  return plan;
}
