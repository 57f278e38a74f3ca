import { _exercise } from "gridlab";
import { serve } from "../core/serve.ts";

const api = { exercise: _exercise };

export type ExerciseApi = typeof api;

serve(api);
