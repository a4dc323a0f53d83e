import { serve } from "../serve.ts";
import { plainPages } from "./plain-pages.ts";

await serve(plainPages);
