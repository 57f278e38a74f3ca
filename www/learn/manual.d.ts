/** The pages of docs/, filled in by scripts/manual.ts. */
declare module "gridlab-manual" {
  export interface ManualPage {
    /** Its file's name, without `.md`. */
    name: string;
    title: string;
    /** What the README says of it. */
    topic: string;
    sections: { name: string; title: string }[];
    /** A link within the manual has `data-page` and `data-section`, and no address yet. */
    html: string;
  }
  const pages: ManualPage[];
  export default pages;
}
