import { extname } from "node:path";
import { decode, toUtf8 } from "../../text/encoding.ts";
import { C, CPP } from "./languages/c.ts";
import { JAVA } from "./languages/java.ts";
import { JAVASCRIPT } from "./languages/javascript.ts";
import type { ProgrammingLanguage } from "./languages/language.ts";
import { PYTHON } from "./languages/python.ts";
import { extensionOf } from "./source.ts";

const LANGUAGES = [C, CPP, JAVA, PYTHON, JAVASCRIPT];

export const EXTENSIONS = LANGUAGES.flatMap(({ extensions }) => extensions);

export function languageOfFile(path: string): ProgrammingLanguage | undefined {
  return LANGUAGES.find(({ extensions }) => extensions.includes(extensionOf(path)));
}

/** In the order to try them. To gcc `.C` is C++, but from Windows it is more often C. */
export function languagesOf(path: string): ProgrammingLanguage[] {
  return extname(path) === ".C" ? [C, CPP] : LANGUAGES.filter((language) => language === languageOfFile(path));
}

export function isSourceOrHeader(path: string): boolean {
  return LANGUAGES.some(({ extensions, headers = [] }) => [...extensions, ...headers].includes(extensionOf(path)));
}

/** Undefined for a language in which any file can be run. */
export function hasMain(path: string, bytes: Uint8Array): boolean | undefined {
  return languageOfFile(path)?.hasMain?.(decode(toUtf8(bytes, { fatal: false })));
}
