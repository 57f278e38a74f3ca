import { _generateWithGivens } from "gridlab";
import { serve } from "../core/serve.ts";

const api = { generate: _generateWithGivens };

export type GeneratorApi = typeof api;

serve(api);
