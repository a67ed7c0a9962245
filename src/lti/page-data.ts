/** What the server and the LTI pages say to each other. Both import this file, so it holds only types. */
import type { CheckResult } from "../problem/judge.ts";

/** What an instructor chose for one link. */
export interface Exercise {
  problem: string;
  options: Record<string, string>;
  /** Absent: each student's own language in the LMS. */
  lang?: string;
  count: number;
  /** 0 for no limit. */
  attempts: number;
  generator: number;
}

export type Delivery = "pending" | "delivered" | "refused" | "ungraded";

export interface Standing {
  /** The best submission: how many outputs were right, of how many. */
  passed: number;
  total: number;
  attempts: number;
  delivery: Delivery;
}

export interface ClassScore extends Standing {
  /** The LMS's own id for the student. */
  user: string;
  /** Why the last try at delivery failed. */
  note: string | null;
}

export interface ClassScores {
  /** Whether the LMS gave this link a gradebook column. */
  isGraded: boolean;
  scores: ClassScore[];
}

export type Role = "student" | "instructor" | "guest";

export interface ExercisePage {
  kind: "exercise";
  ticket: string;
  role: Role;
  problem: string;
  statementHtml: string;
  inputs: string[];
  /** Names these inputs, and whose they are. */
  work: string;
  maxAttempts: number;
  showsOnlyTotal: boolean;
  standing?: Standing;
  /** Only for instructors. */
  instructor?: ClassScores & { warnings: string[] };
}

export interface SubmissionReply {
  passed: number;
  total: number;
  /** Absent where a verdict would give the answer away. */
  results?: Pick<CheckResult, "verdict" | "message" | "hints" | "line">[];
  /** Absent for those who get no grade. */
  standing?: Standing;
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
}

export interface DeepLinkReply {
  returnUrl: string;
  jwt: string;
}

export interface RegisteredPage {
  kind: "registered";
  hasDeployment: boolean;
}

export type PageData = ExercisePage | PickerPage | RegisteredPage;
