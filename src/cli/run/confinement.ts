/** What stands around a program: nothing, the user's wrapper, or one of sandbox/. */
import type { Invocation } from "./languages/language.ts";
import type { RunLimits } from "./meter.ts";
import { PERL, type ResourceLimits, supervised } from "./supervisor.ts";

export interface Launch extends Invocation {
  /** Where it starts, and the one place that it may write. */
  folder: string;
  /** The temporary folder that holds `folder`, and all else of this program's. */
  root: string;
  /** What it may read, besides the system. */
  readable: string[];
  /** Standard input is a file, so a program need not read it, and can open /dev/stdin. */
  inputFile?: string;
  limits: RunLimits;
  isBuild?: boolean;
}

export interface Confinement {
  kind: "none" | "wrap" | "sandbox";
  /** `depth` is how many processes of ours stand above the command. */
  prepare(launch: Launch): { line: string[]; env: NodeJS.ProcessEnv; depth: number };
}

const SECRET_NAME = /^ANSWERKEY_|KEY|TOKEN|SECRET|PASSW|CREDENTIAL/i;
const TOOLCHAIN_NAME = /^(PATH|TZ|(LD_)?LIBRARY_PATH|CPATH|C(PLUS)?_INCLUDE_PATH|SDKROOT|DEVELOPER_DIR|NIX_\w+)$/;

function variables(isKept: (name: string) => boolean): NodeJS.ProcessEnv {
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => isKept(name) && !SECRET_NAME.test(name))),
    // Node would print numbers in colour, `clear` would print its codes, Perl would complain of a missing locale, and
    // ccache would write to a home.
    FORCE_COLOR: undefined,
    TERM: undefined,
    PERL5OPT: undefined,
    PERL_UNICODE: undefined,
    PERLIO: undefined,
    PERL_BADLANG: "0",
    CCACHE_DISABLE: "1",
    PYTHONUTF8: "1",
    // With the user's own, `setlocale` would make 0.5 into 0,5 in Spain, and Java could not name a class Año on a server.
    LC_ALL: process.platform === "darwin" ? "en_US.UTF-8" : "C.UTF-8",
    LANGUAGE: undefined,
  };
}

const USER_VARIABLES = variables(() => true);
const SANDBOX_VARIABLES = variables((name) => TOOLCHAIN_NAME.test(name));

export function sandboxEnvironment({ folder, env }: Launch): NodeJS.ProcessEnv {
  return { ...SANDBOX_VARIABLES, ...env, PWD: folder, HOME: folder, TMPDIR: folder };
}

/** A file may go a byte over, so that it can be seen to be over. */
export function resourceLimits({ limits: { seconds, maxBytes, stackMb } }: Launch): ResourceLimits {
  return { seconds, fileBytes: maxBytes + 1, stackMb };
}

export function unconfined(wrap: string | undefined): Confinement {
  const wrapper = wrap ? ["sh", "-c", `exec ${wrap.trim()} "$@"`, "sh"] : [];
  return {
    kind: wrap ? "wrap" : "none",
    prepare: (launch) => ({
      line: supervised([...wrapper, ...launch.command], resourceLimits(launch)),
      env: { ...USER_VARIABLES, ...launch.env, PWD: launch.folder, ANSWERKEY_DIR: wrap && launch.root },
      depth: PERL ? 1 : 0,
    }),
  };
}
