/** What a Kattis package says beyond its statement and tests: its name, how it is judged, and its accepted programs. */
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { TokenRules } from "../../../judge/tokens.ts";
import { CommandError } from "../../errors.ts";
import { cannotRead } from "../../files.ts";
import { languageOfFile } from "../../run/languages.ts";
import { filesBelow, namesIn, readText } from "./files.ts";
import { parseYaml } from "./statement.ts";

export interface KattisPackage {
  name?: string;
  source?: string;
  tokens: TokenRules;
  /** Whether it judges with a program of its own, which no server of ours can run. */
  hasValidator: boolean;
}

const FLAG_KEYS = ["validator_flags", "output_validator_flags", "output_validator_args"];
const PYTHON_2 = /^#!.*(python|pypy)2|^\s*print [^(]|\b(raw_input|xrange)\(/m;

function wordsOf(value: unknown): string[] {
  return [value].flat().flatMap((each) => (typeof each === "string" ? (each.match(/\S+/g) ?? []) : []));
}

/** A text, or the English one of several, or the name of the first of a list. */
function textIn(value: unknown): string | undefined {
  if (typeof value !== "object" || !value) return `${value ?? ""}`.replace(/\s+/g, " ").trim() || undefined;
  const { en, name } = value as Record<string, unknown>;
  return textIn(en ?? name ?? Object.values(value)[0]);
}

function rulesIn(flags: string[]): TokenRules {
  const toleranceOf = (kind: string): number | undefined => {
    const at = flags.findLastIndex((flag) => flag === "float_tolerance" || flag === `float_${kind}_tolerance`);
    return at < 0 ? undefined : Number(flags[at + 1]);
  };
  return {
    isCaseSensitive: flags.includes("case_sensitive"),
    isSpaceSensitive: flags.includes("space_change_sensitive"),
    absoluteTolerance: toleranceOf("absolute"),
    relativeTolerance: toleranceOf("relative"),
  };
}

export async function kattisPackageIn(folder: string, names: string[]): Promise<KattisPackage> {
  const read = async (path: string): Promise<Record<string, unknown>> => parseYaml(path, await readText(path));
  const flagsIn = (config: Record<string, unknown>): string[] => FLAG_KEYS.flatMap((key) => wordsOf(config[key]));
  const path = join(folder, "problem.yaml");
  const config = names.includes("problem.yaml") ? await read(path) : {};
  const kinds = [...wordsOf(config.type), ...wordsOf(config.validation)];
  const unfit = kinds.find((kind) => ["interactive", "multi-pass", "submit-answer"].includes(kind));
  if (unfit) throw new CommandError(`${path}: The problem is ${unfit}, but here a program reads one input and prints.`);

  const groupFiles = (await filesBelow(join(folder, "data"))).filter((file) => /\.yaml$/.test(file));
  const groupFlags = (await Promise.all(groupFiles.map(read))).map(flagsIn).filter((flags) => flags.length > 0);
  const hasValidator = kinds.includes("custom") || names.includes("output_validator");
  if (!hasValidator && new Set(groupFlags.map(String)).size > 1) {
    throw new CommandError(`${folder}: Its groups of tests have different validator flags, but a problem has one set.`);
  }
  const tokens = rulesIn([...flagsIn(config), ...(groupFlags[0] ?? [])]);
  if ([tokens.absoluteTolerance, tokens.relativeTolerance].some((tolerance = 0) => !(tolerance >= 0))) {
    throw new CommandError(`${folder}: A tolerance among its validator flags is not a number, such as 1e-6.`);
  }
  return { name: textIn(config.name), source: textIn(config.source), tokens, hasValidator };
}

/** One in Python 3 if there is any, since exports can carry that. */
export async function acceptedProgramIn(folder: string): Promise<string | undefined> {
  const accepted = join(folder, "submissions", "accepted");
  const programs = (await namesIn(accepted)).filter(languageOfFile).map((name) => join(accepted, name));
  for (const path of programs.filter((each) => each.endsWith(".py"))) {
    if (!PYTHON_2.test(await readFile(path, "latin1").catch(cannotRead(path)))) return path;
  }
  return programs.find((path) => !path.endsWith(".py"));
}
