import { nextPages } from "./pages.ts";
import { serve } from "./serve.ts";

await serve(nextPages({ dev: process.argv.includes("--dev") }));
