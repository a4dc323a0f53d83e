// next-auth is CommonJS with `default` exports, which Node, esbuild and vitest each import differently.
import { createRequire } from "node:module";
import type * as Jwt from "next-auth/jwt";
import type * as Next from "next-auth/next";

const load = createRequire(import.meta.url);

export const nextAuth = (load("next-auth/next") as typeof Next).default;
export const decodeJwt = (load("next-auth/jwt") as typeof Jwt).decode;
