import { _dailyPuzzle, _grade, _hint, check, generate } from "gridlab";
import { serve } from "../core/serve.ts";

const api = { hint: _hint, grade: _grade, daily: _dailyPuzzle, check, generate };
export type PlayApi = typeof api;

serve(api);
