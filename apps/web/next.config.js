import { fileURLToPath } from "node:url";

/** @type {import("next").NextConfig} */
const config = {
  // Next would guess this from the lockfiles above it, which in an install are someone else's.
  outputFileTracingRoot: fileURLToPath(new URL("../..", import.meta.url)),
  poweredByHeader: false,
  devIndicators: false,
  // The server's default address. Next itself allows only "localhost" to use hot reloading.
  allowedDevOrigins: ["127.0.0.1"],
  images: { unoptimized: true },
  experimental: {
    // Otherwise Next copies the icon into its build folder when it first serves it. An install is only read.
    isrFlushToDisk: false,
    // A page that nobody opens then takes no memory.
    preloadEntriesOnStart: false,
    // A link that is followed while the server is down waits for it, and the page stays.
    useOffline: true,
    // Fewer and larger files, each minified whole, compress better. `/` has a budget: see docs/performance.md.
    turbopackMinifyBeforeChunking: false,
    turbopackChunking: { minChunkSize: 400_000, maxMergeChunkSize: 1_000_000, maxChunkSize: 1_200_000 },
  },
  // `npm run typecheck` does this. Doing it here too would slow every first start.
  typescript: { ignoreBuildErrors: true },
};

export default config;
