/**
 * The list of languages: a column for each, and a row for each catalogue. Rows are apart so that a bundle holds only
 * those that it uses. English gives a catalogue its type, so the type checker finds a missing message.
 */
import * as ca from "./ca/index.ts";
import * as en from "./en/index.ts";
import * as es from "./es/index.ts";
import * as zh from "./zh/index.ts";

export const LANGUAGES = ["en", "es", "ca", "zh"] as const;

export const LANGUAGE_WORDS = { en: en.language, es: es.language, ca: ca.language, zh: zh.language };
export const INPUT_WORDS = { en: en.input, es: es.input, ca: ca.input, zh: zh.input };
export const VERDICT_WORDS = { en: en.verdicts, es: es.verdicts, ca: ca.verdicts, zh: zh.verdicts };
export const PATTERN_WORDS = { en: en.patterns, es: es.patterns, ca: ca.patterns, zh: zh.patterns };
export const STATEMENT_WORDS = { en: en.statement, es: es.statement, ca: ca.statement, zh: zh.statement };
export const RETURN_WORDS = { en: en.returns, es: es.returns, ca: ca.returns, zh: zh.returns };
export const PICTURE_WORDS = { en: en.pictures, es: es.pictures, ca: ca.pictures, zh: zh.pictures };
export const TRIAL_WORDS = { en: en.trial, es: es.trial, ca: ca.trial, zh: zh.trial };
export const CALL_WORDS = { en: en.calls, es: es.calls, ca: ca.calls, zh: zh.calls };
export const COMMAND_WORDS = { en: en.command, es: es.command, ca: ca.command, zh: zh.command };
export const DEFECT_WORDS = { en: en.defects, es: es.defects, ca: ca.defects, zh: zh.defects };
export const FEEDBACK_WORDS = { en: en.feedback, es: es.feedback, ca: ca.feedback, zh: zh.feedback };
export const LTI_WORDS = { en: en.lti, es: es.lti, ca: ca.lti, zh: zh.lti };
export const PAGE_WORDS = { en: en.page, es: es.page, ca: ca.page, zh: zh.page };
export const RUN_WORDS = { en: en.run, es: es.run, ca: ca.run, zh: zh.run };
export const PLAYGROUND_WORDS = { en: en.playground, es: es.playground, ca: ca.playground, zh: zh.playground };
export const LTI_PAGE_WORDS = { en: en.ltiPage, es: es.ltiPage, ca: ca.ltiPage, zh: zh.ltiPage };
export const LTI_PROGRAM_WORDS = { en: en.ltiProgram, es: es.ltiProgram, ca: ca.ltiProgram, zh: zh.ltiProgram };
