import { cloudflareTest } from "@cloudflare/vitest-pool-workers";
import { defineConfig, type Plugin, type TestProjectConfiguration } from "vitest/config";

const testTimeout = 120_000;

/** So that a developer's .dev.vars does not change what the tests see. */
const NO_SECRETS = { API_KEYS: "", STUDENT_KEYS: "", LTI_SECRET: "" };

/** The files that the Worker's bundler treats as text (`rules` in wrangler.toml). */
const textModules: Plugin = {
  name: "text-modules",
  transform: (text, path) => (/\.(yaml|py)$/.test(path) ? `export default ${JSON.stringify(text)};` : undefined),
};

/** Of the command's tests, only these are in the quick loop, since they depend most on the machine. */
const SANDBOX_TESTS = "test/cli/sandbox.test.ts";

/** These run the built command, which compiles and runs programs. */
function commandTests(name: string, files: { include: string[]; exclude?: string[] }): TestProjectConfiguration {
  return {
    plugins: [textModules],
    test: { name, ...files, globalSetup: "test/cli/setup.ts", testTimeout, sequence: { groupOrder: 2 } },
  };
}

export default defineConfig({
  test: {
    maxWorkers: "100%",
    projects: [
      {
        plugins: [cloudflareTest({ wrangler: { configPath: "./wrangler.toml" }, miniflare: { bindings: NO_SECRETS } })],
        test: {
          name: "worker",
          include: ["test/**/*.test.ts"],
          exclude: ["test/browser/**", "test/lti/live/**", "test/cli/**"],
          // Importing the Worker costs more than most files' tests, so the files share it.
          isolate: false,
          testTimeout,
        },
      },
      {
        // What a prefix can affect (paths, links, the spec and the middleware) again, with the Worker mounted in another app.
        plugins: [
          cloudflareTest({
            wrangler: { configPath: "./wrangler.toml" },
            miniflare: { bindings: { ...NO_SECRETS, TEST_PREFIX: "/courses/judge" } },
          }),
        ],
        test: {
          name: "prefix",
          include: ["test/http/{protocol,openapi,guard,edge}.test.ts"],
          isolate: false,
          testTimeout,
        },
      },
      {
        // These run in Node, so that they can serve a mock LMS, and kill and restart the Worker.
        plugins: [textModules],
        test: {
          name: "lti",
          include: ["test/lti/live/**/*.test.ts"],
          globalSetup: ["test/cli/setup.ts", "test/lti/live/setup.ts"],
          testTimeout,
          // Most of their time is spent waiting for the tool's retries.
          maxConcurrency: 25,
          maxWorkers: 3,
          sequence: { groupOrder: 1 },
          hookTimeout: testTimeout,
          expect: { poll: { timeout: 90_000, interval: 100 } },
        },
      },
      commandTests("sandbox", { include: [SANDBOX_TESTS] }),
      commandTests("cli", { include: ["test/cli/**/*.test.ts"], exclude: [SANDBOX_TESTS] }),
    ],
  },
});
