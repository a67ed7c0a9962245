import { bearerTokenOf } from "../http/guard.ts";
import type { Dates, ExerciseSettings, Role } from "./page-data.ts";
import { type SealKind, unseal } from "./seal.ts";
import type { Tool } from "./tool.ts";

export interface LoginState {
  platform: string;
  nonce: string;
  /** It began in a window that the tool opened from its frame. */
  isDetached?: boolean;
}

/** What the launch said of the course. */
export interface CourseContext {
  platform: string;
  product?: string;
  rosterUrl?: string;
  dates: "none" | "sound" | "unreadable";
}

/** Who opened which link. It lives in the page, and works only with the cookie of the browser that got it. */
export interface ExerciseTicket extends Dates {
  link: string;
  user: string;
  role: Role;
  exercise: ExerciseSettings;
  /** Only for an instructor. */
  course?: CourseContext;
}

/** An instructor's leave to answer one deep linking request. */
export interface PickerTicket {
  platform: string;
  deploymentId: string;
  returnUrl: string;
  data?: string;
  product?: string;
}

export const LOGIN_STATE: SealKind<LoginState> = { audience: "login", seconds: 600, name: "launch" };
export const EXERCISE_TICKET: SealKind<ExerciseTicket> = { audience: "exercise", seconds: 12 * 3600, name: "session" };
export const PICKER_TICKET: SealKind<PickerTicket> = { audience: "picker", seconds: 3600, name: "session" };

export async function ticketOf<Content>(tool: Tool, kind: SealKind<Content>, request: Request): Promise<Content> {
  return (await unseal(tool, kind, bearerTokenOf(request) ?? "", request)).content;
}
