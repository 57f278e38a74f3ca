/** The hashed names of this build's files, filled in by scripts/bundle.ts. */
declare const BUILT: { core: string; shell: string; workers: Record<string, string> };

declare module "*.css";
