/** What the server and the LTI pages say to each other. Both import this file, so it holds only types. */
import type { CheckResult } from "../judge/grade.ts";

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
  maxAttempts: number;
  /** Only for a student who has handed something in. */
  standing?: Standing;
}

export interface ClassScore extends Standing {
  /** The LMS's own id for the student. */
  user: string;
  /** Why the last try at delivery failed, or was not made. */
  note: string | null;
  lastAt: number | null;
  /** The id of the mistake that best explains the last hand-in. */
  mistake: string | null;
}

export interface ClassScores {
  /** Whether the LMS gave this link a gradebook column. */
  isGraded: boolean;
  canReadGrades: boolean;
  scores: ClassScore[];
}

export interface Roster {
  students: { user: string; name?: string }[];
  /** Why it is missing or incomplete, and what to do. */
  note?: string;
}

export interface InstructorData extends ClassScores {
  link: string;
  exercise: ExerciseSettings;
  warnings: string[];
  /** Whether restoring grades leaves those that the gradebook has alone. */
  restoresSafely: boolean;
  /** By the id of the mistake or slip. */
  hints: Record<string, string>;
}

export type Role = "student" | "instructor" | "guest";

export interface Verdicts extends Score {
  /** Absent where a verdict would give the answer away. */
  results?: Pick<CheckResult, "verdict" | "message" | "hints" | "line">[];
  /** In their place: faults of form, which tell nothing of any answer. */
  slips?: CheckResult["hints"];
}

export interface JudgedHandIn extends Verdicts {
  /** Null for one that was too long to keep, whose verdict means nothing. */
  outputs: (string | null)[];
}

export interface ExercisePage extends Progress, Dates {
  kind: "exercise";
  ticket: string;
  role: Role;
  problem: string;
  title: string;
  language: string;
  statementHtml: string;
  inputs: string[];
  /** Names these inputs, and whose they are. */
  work: string;
  showsOnlyTotal: boolean;
  last?: JudgedHandIn;
  instructor?: InstructorData;
}

/** Its progress is absent for those who get no grade. */
export interface SubmissionReply extends Verdicts, Partial<Progress> {
  /** The outputs were those of the last hand-in, so they cost no attempt. */
  isRepeat?: boolean;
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
    showsOnlyTotal: boolean;
  }[];
  /** The custom parameters of the link that is being edited, where the LMS tells which it is. */
  current?: Record<string, string>;
  /** What had been chosen when the page was reloaded. */
  chosen?: Record<string, string>;
  /** It is in a window that the tool opened, and the LMS waits for the answer in its frame. */
  isDetached: boolean;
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
