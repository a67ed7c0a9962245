/** The class as a teacher reads it: the roster and the scores together. */
import type { ClassScore, Delivery, InstructorData, Roster } from "../../../lti/page-data.ts";

/** In the order in which they need the teacher. */
export const STATES = ["Out of attempts", "Still trying", "Not started", "Done"] as const;

export interface ClassMember {
  user: string;
  name?: string;
  state: (typeof STATES)[number];
  score?: ClassScore;
  /** 0 for no limit. */
  maxAttempts: number;
  /** The words of the hints that explain their last hand-in. */
  likely: string[];
  /** Of those that fit it equally well, so that any one may be wrong. */
  possible: string[];
}

export const DELIVERIES: Record<Delivery, string> = {
  delivered: "In the gradebook",
  pending: "On its way",
  refused: "Refused",
  ungraded: "No gradebook column",
  withheld: "Not sent",
  late: "Late, so not sent",
};

function stateOf(score: ClassScore | undefined, maxAttempts: number): ClassMember["state"] {
  if (!score?.attempts) return "Not started";
  if (score.passed === score.total) return "Done";
  return maxAttempts > 0 && score.attempts >= maxAttempts ? "Out of attempts" : "Still trying";
}

export function extraAttemptsOf({ extraAttempts }: InstructorData, user: string): number {
  return extraAttempts.find((extra) => extra.user === user)?.count ?? 0;
}

/** Those who have left the course keep their row, under their id. */
export function studentsOf(data: InstructorData, roster: Roster["students"]): ClassMember[] {
  const names = new Map(roster.map(({ user, name }) => [user, name]));
  const byUser = new Map(data.scores.map((score) => [score.user, score]));
  const { attempts } = data.exercise;
  return [...new Set([...byUser.keys(), ...names.keys()])].map((user) => {
    const score = byUser.get(user);
    const maxAttempts = attempts && attempts + extraAttemptsOf(data, "") + extraAttemptsOf(data, user);
    const state = stateOf(score, maxAttempts);
    // One who has had everything right is past their mistakes, and an edit to the problem may have removed one.
    const hints = state === "Done" ? [] : (score?.hints.filter(({ id }) => Object.hasOwn(data.hints, id)) ?? []);
    const [likely, possible] = [false, true].map((wanted) =>
      hints.filter(({ isUncertain = false }) => isUncertain === wanted).map(({ id }) => data.hints[id]),
    );
    return { user, name: names.get(user), state, score, maxAttempts, likely, possible };
  });
}

export function nameOf({ name, user }: ClassMember): string {
  return name ?? user;
}

const { compare } = new Intl.Collator(undefined, { numeric: true });

/** Each gives what to sort by, least first. Ties go by name. */
export const ORDERS: Record<string, (student: ClassMember) => number[]> = {
  "Stuck first": ({ state, score }) => [STATES.indexOf(state), -(score?.attempts ?? 0), score?.passed ?? 0],
  Name: () => [],
  "Best score": ({ score }) => [-(score?.passed ?? -1)],
  "Last hand-in": ({ score }) => [-(score?.lastAt ?? 0)],
  "Grade not sent": ({ score }) => [score && score.delivery !== "delivered" ? 0 : 1],
};

export function sorted(students: ClassMember[], order: string): ClassMember[] {
  return students.toSorted((one, other) => {
    const [first, second] = [one, other].map(ORDERS[order]);
    return first.map((key, index) => key - second[index]).find(Boolean) ?? compare(nameOf(one), nameOf(other));
  });
}

/** Blind to case and accents. */
export function matching(students: ClassMember[], query: string): ClassMember[] {
  const plain = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  return students.filter((student) => plain(nameOf(student)).includes(plain(query.trim())) || student.user === query);
}
