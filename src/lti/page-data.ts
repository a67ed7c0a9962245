/** What the server and the LTI pages say to each other. Both import this file. */
import type { CheckResult } from "../judge/grade.ts";
import type { Signature } from "../text/literal.ts";

/** In characters, for a draft, and in bytes of JSON, for a hand-in. A right output has at most half as many. */
export const MAX_KEPT_LENGTH = 100_000;

/** In characters, for a program that is handed in. */
export const MAX_PROGRAM_LENGTH = 50_000;
/** How many students' programs one request may ask for. */
export const PROGRAMS_AT_ONCE = 50;

export interface HandedInProgram {
  language: "python" | "javascript";
  text: string;
}

/** Of a student's hand-ins that had a program, the latest of the best. */
export interface StoredProgram extends HandedInProgram {
  user: string;
  passed: number;
  at: number;
}

/** What an instructor chose for one link. */
export interface ExerciseSettings {
  problem: string;
  options: Record<string, string>;
  /** Absent: each student's own language in the LMS. */
  lang?: string;
  count: number;
  /** 0 for no limit. */
  attempts: number;
  generator: number;
}

/** One student's own, in milliseconds, where the LMS tells them. */
export interface Dates {
  dueAt?: number;
  closesAt?: number;
}

/** `withheld`: the gradebook has another grade, which stays. `late`: it came after the due date, and waits for leave. */
export type Delivery = "pending" | "delivered" | "refused" | "ungraded" | "withheld" | "late";

/** How many outputs were right, of how many. */
export interface Score {
  passed: number;
  total: number;
}

export interface Standing {
  /** The best on the exercise in force, if it has one. */
  passed: number | null;
  total: number;
  attempts: number;
  delivery: Delivery;
  /** The gradebook's score, if it is another: from before the due date, or from the link's earlier exercise. */
  grade?: Score;
}

export interface Progress {
  /** With any that the instructor has added. 0 for no limit. */
  maxAttempts: number;
  /** Only for a student who has handed something in. */
  standing?: Standing;
}

/** A mistake or slip that fits a hand-in. */
export interface StoredHint {
  id: string;
  /** Other mistakes fit as well as this one. */
  isUncertain?: boolean;
}

export interface ClassScore extends Standing {
  /** The LMS's own id for the student. */
  user: string;
  /** Why the last try at delivery failed, or was not made. */
  note: string | null;
  lastAt: number | null;
  /** For the last hand-in. */
  hints: StoredHint[];
  hasProgram: boolean;
}

/** Attempts beyond the link's limit. A student has their own and the class's. */
export interface ExtraAttempts {
  /** Empty for the whole class. */
  user: string;
  count: number;
}

export interface ClassScores {
  /** Whether the LMS gave this link a gradebook column. */
  isGraded: boolean;
  canReadGrades: boolean;
  exercise: ExerciseSettings;
  extraAttempts: ExtraAttempts[];
  scores: ClassScore[];
}

/** What an instructor asks for. With none of these, each score that has not arrived is sent again. */
export interface ClassAction {
  /** Also send those that have arrived, wherever the gradebook has lost them. */
  all?: boolean;
  /** The students whose best score is to replace whatever the gradebook has. */
  replace?: string[];
  /** The new total, so that a request that is sent twice adds no more. */
  allow?: ExtraAttempts;
}

export interface Roster {
  students: { user: string; name?: string }[];
  isComplete: boolean;
  /** Why it is incomplete or has no names, and what to do. */
  note?: string;
}

export interface InstructorData extends ClassScores {
  link: string;
  warnings: string[];
  /** Whether restoring grades leaves those that the gradebook has alone. */
  restoresSafely: boolean;
  showsOnlyTotal: boolean;
  /** By the id of the mistake or slip. */
  hints: Record<string, string>;
  /** By the id of each mistake that a student has made, where a small test shows it. */
  smallInputs: Record<string, string | undefined>;
}

export type Role = "student" | "instructor" | "guest";

export interface Verdicts extends Score {
  /** Absent where a verdict would give the answer away. */
  results?: Pick<CheckResult, "verdict" | "message" | "hints" | "line">[];
  /** In their place: faults of form, which tell nothing of any answer. */
  slips?: CheckResult["hints"];
}

/** Only where the page ran a program for the outputs. */
export interface ProgramRuns {
  program?: HandedInProgram;
  /** The numbers, from 1, of the inputs on which it crashed or met a limit. They are wrong, whatever it printed. */
  failedRuns?: number[];
}

export interface JudgedHandIn extends Verdicts, ProgramRuns {
  /** Null for one that was too long to keep, whose verdict means nothing. */
  outputs: (string | null)[];
}

/** Beside the outputs: the editor's text, its language, and whether the page shows the editor or the outputs. */
export const PROGRAM_BOXES = ["program", "language", "view"];

/** The text in a student's boxes, by the box's name. An output's is its number. */
export type Drafts = Record<string, string>;

export interface ExercisePage extends Progress, Dates {
  kind: "exercise";
  ticket: string;
  role: Role;
  problem: string;
  title: string;
  language: string;
  statementHtml: string;
  samples: { input: string; output: string }[];
  /** Only where the exercise is to write a function. */
  signature?: Signature;
  inputs: string[];
  /** A fingerprint of these inputs. */
  work: string;
  /** The numbers, from 1, of the inputs that an edit to the problem has replaced since the last hand-in. */
  replaced: number[];
  drafts: Drafts;
  /** The server's clock, since the browser's may be wrong. */
  now: number;
  showsOnlyTotal: boolean;
  last?: JudgedHandIn;
  instructor?: InstructorData;
}

export interface SampleRequest {
  input: string;
  output: string;
}

export interface HandInRequest extends ProgramRuns {
  work: string;
  outputs: string[];
  /** Whether the page takes this for the last attempt. If it does not, and it is, the attempt is refused. */
  isLast?: boolean;
}

/** Its progress is absent for those who get no grade. */
export interface SubmissionReply extends Verdicts, Partial<Progress> {
  /** The outputs were those of the last hand-in, so they cost no attempt. */
  isRepeat?: boolean;
}

/** A link of the course that has been opened before. */
export interface CourseLink {
  id: string;
  title: string;
  custom: Record<string, string>;
  /** How many have been given inputs for its exercise. */
  students: number;
}

export interface PickerPage {
  kind: "picker";
  ticket: string;
  warnings: string[];
  counts: { min: number; max: number; default: number };
  problems: {
    id: string;
    title: string;
    options: Record<string, { description: string; values: readonly string[] }>;
    hasFunctionForm: boolean;
    showsOnlyTotal: boolean;
  }[];
  links: CourseLink[];
  /** What is being set up, where that is clear: a link's id, "new", or "unlisted" for one that was never opened. */
  editing?: string;
  /** What the LMS's form holds, if it says. */
  form: { title?: string; text?: string };
  /** What had been chosen when the page was reloaded. */
  chosen?: Record<string, string>;
  /** It is in a window that the tool opened, and the LMS waits for the answer in its frame. */
  isDetached: boolean;
}

export interface DeepLinkRequest {
  custom: Record<string, string>;
  /** The name and description to keep, where the content of an activity is selected again. */
  existing?: { title?: string; text?: string };
}

export interface DeepLinkReply {
  returnUrl: string;
  jwt: string;
  custom: Record<string, string>;
}

export interface RegisteredPage {
  kind: "registered";
  hasDeployment: boolean;
}

/** What a reload gets. The page that it stands for is in the history entry. */
export interface ResumePage {
  kind: "resume";
}

export type PageData = ExercisePage | PickerPage | RegisteredPage | ResumePage;
