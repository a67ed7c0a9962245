/** What the commands' lines have in common. */
import { type Command, InvalidArgumentError, Option } from "commander";
import { LANGUAGES, type Language, setCurrentLanguage } from "../text/language.ts";
import type { SearchParams } from "../trial/api.ts";
import { CommandError } from "./errors.ts";

export interface LanguageFlags {
  lang?: Language;
}

/** A command's line, where flags that only the API knows, such as a problem's options, are allowed. */
export interface CommandLine<Flags> {
  operands: string[];
  flags: Flags;
  query: SearchParams;
}

const DAY_SECONDS = 86_400;

export function seconds(text: string): number {
  if (Number(text) > 0 && Number(text) <= DAY_SECONDS) return Number(text);
  throw new InvalidArgumentError("Expected seconds above 0, such as 2 or 0.5");
}

export function integer(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Expected a number from ${min} to ${max}`);
  };
}

export function identifier(text: string): string {
  if (/^[\p{L}_$][\p{L}\d_$]*$/u.test(text)) return text;
  throw new InvalidArgumentError("Expected a function's name alone, such as sleep_in");
}

function serverUrl(text: string): string {
  if (text === "") return text;
  const url = URL.parse(text);
  if (url && /^https?:$/.test(url.protocol)) return url.origin + url.pathname;
  throw new InvalidArgumentError("Expected an address that starts with http:// or https://");
}

export function languageOption(): Option {
  return new Option("--lang <language>", "the language to speak").choices(LANGUAGES).env("ANSWERKEY_LANG");
}

const PROBLEMS_TWICE = "Found --problems twice; give one folder, or one file that exports a list of problems";

export function problemsOption(): Option {
  return new Option("--problems <path>", "use your own problems, from a file or a folder").argParser(
    (path, earlier) => {
      if (earlier !== undefined) throw new CommandError(`${PROBLEMS_TWICE}.`);
      return path;
    },
  );
}

export function limitsOption(): Option {
  return new Option("--limits <tier>", "contest refuses what the statement does not allow").choices([
    "service",
    "contest",
  ]);
}

/** A command that works over the API. */
export function apiCommand(parent: Command, name: string, usage: string): Command {
  const url = new Option("--url <address>", "use this server, with the key in ANSWERKEY_KEY");
  return parent
    .command(name)
    .usage(`[options] ${usage}`.trim())
    .addOption(problemsOption())
    .addOption(url.env("ANSWERKEY_URL").argParser(serverUrl))
    .allowUnknownOption()
    .allowExcessArguments();
}

/** An action for an `apiCommand` that takes from `min` to `max` operands. */
export function withLine<Flags>(
  [min, max]: [number, number],
  act: (line: CommandLine<Flags>, command: Command) => Promise<void>,
): (flags: unknown, command: Command) => Promise<void> {
  return (_flags, command) => {
    const operands: string[] = [];
    const query: SearchParams = {};
    const rest = [...command.args];
    for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
      const [, name, attached] = /^--([^=]+)(?:=(.*))?$/s.exec(word) ?? [];
      if (!name) {
        if (/^-./.test(word)) command.error(`Unknown option ${word}`);
        operands.push(word);
        continue;
      }
      const key = name.replace(/-([a-z])/g, (_dash, letter) => letter.toUpperCase());
      if (Object.hasOwn(query, key)) command.error(`Found --${name} twice`);
      query[key] = attached ?? rest.shift() ?? command.error(`Unknown option --${name}, or it lacks a value`);
    }
    if (operands.length < min || operands.length > max) {
      const unknown = command.args.find((word) => word.startsWith("--"));
      const doubt = unknown ? `Is ${unknown} misspelt? ` : "";
      command.error(`${doubt}Expected: answerkey ${command.name()} ${command.usage()}`);
    }
    if (command.opts().problems && command.parent?.opts().problems) command.error(PROBLEMS_TWICE);
    const flags = command.optsWithGlobals();
    if (flags.problems && command.getOptionValueSource("url") === "cli") {
      command.error("Found both --problems and --url; a server has its own problems");
    }
    setCurrentLanguage(flags.lang);
    return act({ operands, flags: flags as Flags, query }, command);
  };
}
