import { generate } from "gridlab";
import { serve } from "../core/serve.ts";

const api = { generate };

export type GeneratorApi = typeof api;

serve(api);
