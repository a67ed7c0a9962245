/** Reads a folder's statements, and the settings at their top. */
import { readFile } from "node:fs/promises";
import { dirname, extname, join } from "node:path";
import { distance } from "fastest-levenshtein";
import { parse } from "yaml";
import * as z from "zod";
import type { Wording } from "../../../problem/statement/wording.ts";
import { LANGUAGES, type Language, type Translatable } from "../../../text/language.ts";
import { CommandError } from "../../errors.ts";
import { namesIn, readText, STATEMENT_FILE } from "./files.ts";
import { latexToMarkdown, withPlainFormulas } from "./latex.ts";

const flag = z.stringbool({ error: "true or false" });

/** Every value is read as text, so that a sample named 01 keeps its zero. */
const settingsSchema = z
  .object({
    title: z.string("a line of text").regex(/^.+$/, "a line of text"),
    source: z.string("text").min(1, "text"),
    language: z.enum(LANGUAGES, `one of ${LANGUAGES.join(", ")}`),
    samples: z.union(
      [z.array(z.string()), z.string().transform((list) => list.split(",").map((name) => name.trim()))],
      "the names of tests, such as [1, 2]",
    ),
    anyOrder: flag,
    tolerance: z.coerce.number("a number, such as 0.001").positive("a number above 0"),
    oneAnswer: flag,
  })
  .partial();

export type Settings = z.infer<typeof settingsSchema>;

export interface Statements {
  wordings: Translatable<Wording>;
  settings: Settings;
  /** The files that they came from. */
  paths: string[];
}

const FRONT_MATTER = /^\s*---[ \t]*\n(\s*\w+[ \t]*:[\s\S]*?)\n---[ \t]*(?:\n|$)/;
const TITLE = /^\s*(?:# +(.+?)[ #]*|(\S.*)\n=+ *)(?:\n|$)/;
const KATTIS_STATEMENT = /^problem(?:\.([a-z]{2})[\w-]*)?\.(?:md|tex)$/;
const IMAGE = /(?<=!\[[^\]]*\]\()(?!\w+:|\/|[^)]*\.\.)[^)\s]+\.(?:png|jpe?g|gif|svg|webp)(?=[)\s])/gi;

export function parseYaml(path: string, text: string): Record<string, unknown> {
  try {
    return { ...parse(text, { schema: "failsafe", logLevel: "error" }) };
  } catch (error) {
    throw new CommandError(`${path}: It is not valid YAML: ${(error as Error).message.replace(/:?\n[\s\S]*/, ".")}`);
  }
}

/** Other tools keep keys of their own here, so only one that is nearly ours is refused. */
function settingsIn(path: string, yaml: string): Settings {
  const given = parseYaml(path, `\n${yaml}`);
  const known = Object.keys(settingsSchema.shape);
  for (const key of Object.keys(given).filter((each) => !known.includes(each))) {
    const meant = known.find((name) => distance(name.toLowerCase(), key.toLowerCase()) <= name.length / 4);
    if (meant) throw new CommandError(`${path}: ${key}: There is no such setting. The nearest is ${meant}.`);
  }
  const { data, error } = settingsSchema.safeParse(given);
  if (data) return data;
  const [{ path: at, message }] = error.issues;
  throw new CommandError(`${path}: ${String(at[0])}: It is not valid. Give ${message}.`);
}

/** A statement goes into other people's pages and files, so it must hold its pictures. */
async function withImages(markdown: string, folder: string): Promise<string> {
  const addresses = new Map<string, string>();
  for (const name of new Set(markdown.match(IMAGE))) {
    const bytes = await readFile(join(folder, name.replaceAll("%20", " "))).catch(() => undefined);
    const type = extname(name).slice(1).toLowerCase().replace("jpg", "jpeg").replace("svg", "svg+xml");
    if (bytes) addresses.set(name, `data:image/${type};base64,${bytes.toString("base64")}`);
  }
  return markdown.replace(IMAGE, (name) => addresses.get(name) ?? name);
}

/** The one for readers whose own language is missing comes first. */
async function statementFiles(folder: string, names: string[]): Promise<{ path: string; code?: string }[]> {
  const matching = (where: string, inside: string[], pattern: RegExp): { path: string; code?: string }[] =>
    inside.flatMap((name) => {
      const match = pattern.exec(name);
      return match ? [{ path: join(where, name), code: match[1]?.toLowerCase() }] : [];
    });
  const files = matching(folder, names, STATEMENT_FILE);
  for (const where of files.length > 0 ? [] : ["statement", "problem_statement"].map((name) => join(folder, name))) {
    files.push(...matching(where, await namesIn(where), KATTIS_STATEMENT));
  }
  const rankOf = (code?: string): number => (code ? LANGUAGES.indexOf(code as Language) + 1 || Infinity : 0);
  return files.sort((one, other) => rankOf(one.code) - rankOf(other.code) || 0);
}

export async function statementsIn(folder: string, names: string[]): Promise<Statements> {
  const statements: Statements = { wordings: {}, settings: {}, paths: [] };
  for (const { path, code } of await statementFiles(folder, names)) {
    const text = await readText(path);
    const [head = "", yaml = ""] = FRONT_MATTER.exec(text) ?? [];
    const settings = settingsIn(path, yaml);
    // One in a language that we lack gets English headings, unless there is an English one.
    const language = LANGUAGES.find((each) => each === code) ?? settings.language ?? "en";
    if (statements.wordings[language]) continue;
    const markdown = path.endsWith(".tex") ? latexToMarkdown(text) : withPlainFormulas(text.slice(head.length));
    const [heading = "", hashed, underlined] = TITLE.exec(markdown) ?? [];
    const task = await withImages(markdown.slice(heading.length).trim(), dirname(path));
    if (!task) throw new CommandError(`${path}: It is empty. Say there what the program must do.`);
    const title = settings.title ?? (hashed ?? underlined)?.replace(/\*\*|`/g, "").trim();
    statements.wordings = { ...statements.wordings, [language]: { title: title || undefined, task } };
    statements.settings = { ...settings, ...statements.settings };
    statements.paths.push(path);
  }
  if (statements.paths.length > 0) return statements;
  throw new CommandError(`${folder}: It has no statement.md. Add one, which says what the program must do.`);
}
