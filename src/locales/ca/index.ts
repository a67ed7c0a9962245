/** Model-written. */

export * from "./calls.ts";
export * from "./command.ts";
export * from "./defects.ts";
export * from "./feedback.ts";
export * from "./input.ts";
export * from "./language.ts";
export * from "./lti.ts";
export * from "./lti-page.ts";
export * from "./lti-program.ts";
export * from "./page.ts";
export * from "./patterns.ts";
export * from "./pictures.ts";
export * from "./playground.ts";
export * from "./returns.ts";
export * from "./run.ts";
export * from "./statement.ts";
export * from "./trial.ts";
export * from "./verdicts.ts";
