import Negotiator from "negotiator";
import { LANGUAGES, type Language } from "../text/language.ts";
import { choiceOption } from "./query.ts";

export const LANG_OPTION = choiceOption(
  "The statement's language. It wins over Accept-Language; with neither, English.",
  LANGUAGES,
).optional();

/** A route that takes it has the faults of its input worded in that language. */
export const REPLY_LANG_OPTION = choiceOption(
  "The language of messages, hints, titles and pictures. Codes and ids never change. Accept-Language is not read.",
  LANGUAGES,
).default("en");

/** The best language for an Accept-Language header, or for one locale such as es-MX or zh_cn. */
export function preferredLanguage(header: string | null): Language {
  if (!header) return "en";
  // We have no regional variants, and LMSs write them with either mark.
  const headers = { "accept-language": header.replace(/[-_][\w-]*/g, "") };
  return (new Negotiator({ headers }).language([...LANGUAGES]) as Language | undefined) ?? "en";
}

export function languageOf(request: Request, query: { lang?: Language }): Language {
  return query.lang ?? preferredLanguage(request.headers.get("Accept-Language"));
}
