/** The files that `init` and `new` write. */
import { randomInt } from "node:crypto";
import { PROBLEMS_FOLDER } from "./index.ts";

export const SET_KEY = "npx wrangler secret put API_KEYS";

function titleOf(id: string): string {
  return id[0].toUpperCase() + id.slice(1).replaceAll("-", " ");
}

export const UNWRITTEN_TASK = "Say here what the program must do.";

export function statementFile(id: string): string {
  return `# ${titleOf(id)}

${UNWRITTEN_TASK}

## Input

Say what each line holds, and how large its values can be.

## Output

Say just what to print, since spaces and upper case count.
`;
}

/** `id` must be well formed, since it goes into the code as it is. */
export function problemFile(id: string): string {
  return `import { count, defineProblem, int, list } from "answerkey";

export default defineProblem({
  id: "${id}",
  title: "${titleOf(id)}",
  // Markdown. The limits and the samples are added to it.
  statement: \`
Find the largest of n numbers.

The first line holds n, and the second the numbers. Print the largest.
\`,
  // An object for each line. These give the reader, the JSON schema, the limits and the tests.
  input: [{ n: count(1, 100) }, { numbers: list(int(-1000, 1000), "n") }],
  output: [{ largest: int() }],
  samples: [{ input: "3\\n4 9 -2", output: "9" }],
  solve: ({ numbers }) => ({ largest: numbers.reduce((best, number) => Math.max(best, number)) }),

  // The rest is optional. \`answerkey verify\` compares solve with the brute force, and sees that the tests catch each mistake.
  bruteForce: ({ numbers }) => ({ largest: [...numbers].sort((a, b) => b - a)[0] }),
  mistakes: [
    {
      id: "starts-at-zero",
      hint: "You may be starting your best value at 0. What if every number is negative?",
      solve: ({ numbers }) => ({ largest: Math.max(0, ...numbers) }),
    },
  ],
  shapes: ["2\\n-7 -3"],
});
`;
}

function readme(name: string, tarball: string): string {
  return `# ${name}

A course of programming exercises, served by answerkey. Each file in \`${PROBLEMS_FOLDER}/\` is one problem.

| Command | What it does |
|---|---|
| \`npm install && npm start\` | Serves the API and the playground at http://localhost:8787. Restart it after an edit. |
| \`npx answerkey new ID\` | Adds a problem |
| \`npm test\` | Verifies every problem |
| \`npx answerkey test ID FILE --problems ${PROBLEMS_FOLDER}\` | Tests a program |
| \`npx wrangler dev\` | Serves it as Cloudflare would, with LTI, and reloads after an edit |
| \`npx wrangler login && npm run deploy\` | Deploys it to Cloudflare Workers |

Deployed, it gives everyone statements, inputs and verdicts. Answers, tests and solutions need the teacher's key: choose a
long random one, set it with \`${SET_KEY}\`, and type it when the playground asks.

A deploy records each problem's inputs in \`fingerprints.json\`; commit that file. If an edit would change them under
your students, the next deploy stops and says how to go on.

The guides are in \`node_modules/answerkey/docs/\`: start with \`own-problems.md\`, and see \`deploying.md\` for keys.

answerkey itself is \`${tarball}\`, so keep that file with the course. To upgrade, put a newer one beside it
and run \`npm install\` with its path.
`;
}

function wranglerConfig(name: string): string {
  return `name = "${name}"
main = "dist/worker.js"
compatibility_date = "2026-04-01"
send_metrics = false
# Otherwise the bundler names every closure at run time, each time that one is made.
keep_names = false

[build]
command = "npm run --silent build"
watch_dir = "${PROBLEMS_FOLDER}"

[assets]
directory = "node_modules/answerkey/dist/public"
binding = "ASSETS"
html_handling = "none"

# Per key, or else per address. It is generous because a whole class shares one address.
[[ratelimits]]
name = "RATE_LIMITER"
# Workers of one account that share this number share their counts, so each course draws its own.
namespace_id = "${randomInt(10_000, 1_000_000_000)}"
simple = { limit = 1000, period = 10 }

# LTI's storage. It stays unused until the secret LTI_SECRET is set.
[[durable_objects.bindings]]
name = "LTI_STORE"
class_name = "LtiStore"

[[migrations]]
tag = "v1"
new_sqlite_classes = ["LtiStore"]

[vars]
RATE_LIMIT_SECONDS = 10
# What a caller with no key gets: "statements", "verdicts" (with inputs) or "answers" (with tests and solutions).
# While LTI is on, they get only statements.
PUBLIC_ACCESS = "verdicts"
`;
}

function json(value: object): string {
  return `${JSON.stringify(value, undefined, 2)}\n`;
}

/** By path. `name` must be a slug, and `wrangler` is the version that we test with. */
export function courseFiles({
  name,
  tarball,
  wrangler,
}: Record<"name" | "tarball" | "wrangler", string>): Record<string, string> {
  return {
    "package.json": json({
      name,
      private: true,
      type: "module",
      scripts: {
        start: `answerkey --problems ${PROBLEMS_FOLDER}`,
        test: `answerkey verify ${PROBLEMS_FOLDER}`,
        build: `answerkey build ${PROBLEMS_FOLDER}`,
        deploy: "wrangler deploy",
      },
      dependencies: { answerkey: `file:${tarball}` },
      devDependencies: { wrangler },
    }),
    "tsconfig.json": json({
      compilerOptions: {
        target: "es2023",
        module: "preserve",
        strict: true,
        noEmit: true,
        allowImportingTsExtensions: true,
        skipLibCheck: true,
        types: [],
      },
      include: [PROBLEMS_FOLDER, "text.d.ts"],
    }),
    "text.d.ts": ["md", "py", "txt"]
      .map((extension) => `declare module "*.${extension}" {\n  const text: string;\n  export default text;\n}\n`)
      .join("\n"),
    "wrangler.toml": wranglerConfig(name),
    ".gitignore": "node_modules/\ndist/\n.wrangler/\n.dev.vars\n*-failed.in\n",
    "README.md": readme(name, tarball),
    [`${PROBLEMS_FOLDER}/example.ts`]: problemFile("example"),
  };
}
