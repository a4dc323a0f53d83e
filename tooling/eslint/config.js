import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import { createTypeScriptImportResolver } from "eslint-import-resolver-typescript";
import { importX } from "eslint-plugin-import-x";
import reactHooks from "eslint-plugin-react-hooks";
import tseslint from "typescript-eslint";

const TESTS = ["**/*.test.{ts,tsx}", "tooling/browser-tests/**", "tooling/install-check/**/*.js"];
const TEST_HELPERS = ["**/testing/**"];

/** Imports run one way: server -> api -> core -> llm, db. */
function layer(files, allowed, forbidden = []) {
  const others = ["@jarvis/*", ...allowed.map((name) => `!@jarvis/${name}`), "@jarvis/*/testing*"];
  const patterns = [
    {
      group: [...others, ...forbidden],
      message: "This layer may not import that. See docs/architecture.md.",
    },
  ];
  return {
    files,
    ignores: [...TESTS, ...TEST_HELPERS],
    rules: { "no-restricted-imports": ["error", { patterns }] },
  };
}

export default defineConfig(
  globalIgnores(["**/dist", "**/.next", "**/generated", "**/next-env.d.ts", "**/test-results"]),
  js.configs.recommended,
  tseslint.configs.strictTypeChecked,
  {
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { "import-x": importX },
    settings: {
      ...importX.flatConfigs.typescript.settings,
      "import-x/resolver-next": [createTypeScriptImportResolver({ project: "apps/web/tsconfig.json" })],
    },
    rules: {
      eqeqeq: "error",
      // The type checker knows the globals.
      "no-undef": "off",
      "no-restricted-properties": [
        "error",
        { object: "process", property: "env", message: "Only core's config/env.ts reads it." },
      ],
      "import-x/no-duplicates": "error",
      "import-x/no-relative-packages": "error",
      "import-x/order": [
        "error",
        {
          alphabetize: { order: "asc" },
          pathGroups: [{ pattern: "@/**", group: "internal" }],
          groups: ["builtin", "external", "internal", "parent", "sibling"],
        },
      ],
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-confusing-void-expression": "off",
      "@typescript-eslint/no-meaningless-void-operator": "off",
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
    },
  },

  layer(["packages/db/**", "packages/llm/**"], []),
  layer(["packages/core/**"], ["db", "llm"], ["node:http", "@trpc/*", "next", "react"]),
  layer(["packages/api/**"], ["core"]),
  layer(["examples/**"], ["client"]),
  layer(["apps/server/**"], ["api", "core"]),
  {
    files: ["packages/api/**", "apps/server/**"],
    ignores: TESTS,
    rules: {
      "no-restricted-syntax": [
        "error",
        { selector: "Identifier[name='db']", message: "Only core touches the database. Call a verb." },
      ],
    },
  },
  {
    files: ["apps/web/**", "packages/client/**"],
    ignores: ["packages/client/**/*.test.ts"],
    rules: {
      "no-restricted-imports": [
        "error",
        {
          paths: [
            { name: "sonner", importNames: ["toast"], message: "Import it from @/components/toast." },
            { name: "react", importNames: ["lazy"], message: "Use onDemand." },
          ],
          patterns: [
            {
              group: ["@jarvis/*"],
              allowTypeImports: true,
              message: "The web app and the client import only types from the server side.",
            },
          ],
        },
      ],
      "@typescript-eslint/no-import-type-side-effects": "error",
    },
  },
  {
    files: ["apps/web/**"],
    extends: [reactHooks.configs.flat.recommended],
    rules: {
      // @trpc/react-query is supported for all of tRPC 11, and must be replaced for 12.
      "@typescript-eslint/no-deprecated": ["error", { allow: ["createTRPCReact", "CreateTRPCReact"] }],
    },
  },

  {
    files: [...TESTS, "**/*.js"],
    extends: [tseslint.configs.disableTypeChecked],
    rules: { "@typescript-eslint/explicit-function-return-type": "off" },
  },
  {
    files: [
      "packages/core/src/config/env.ts",
      "packages/db/scripts/generate.ts",
      "tooling/bootstrap/**",
      "tooling/browser-tests/pages.spec.js",
      "tooling/install-check/**",
      "examples/**",
    ],
    rules: { "no-restricted-properties": "off" },
  },
);
