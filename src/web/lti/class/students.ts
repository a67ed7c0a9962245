/** The class as a teacher reads it: the roster and the scores together. */
import type { ClassScore, Delivery, Roster } from "../../../lti/page-data.ts";
import { toLabel } from "../../parts/labels.ts";

/** In the order in which they need the teacher. */
export const STATES = ["Out of attempts", "Still trying", "Not started", "Done"] as const;

export interface Student {
  user: string;
  name?: string;
  state: (typeof STATES)[number];
  score?: ClassScore;
}

export const DELIVERIES: Record<Delivery, string> = {
  delivered: "In the gradebook",
  pending: "On its way",
  refused: "Refused",
  ungraded: "No gradebook column",
  withheld: "Not sent",
  late: "Late, so not sent",
};

function stateOf(score: ClassScore | undefined, maxAttempts: number): Student["state"] {
  if (!score?.attempts) return "Not started";
  if (score.passed === score.total) return "Done";
  return maxAttempts > 0 && score.attempts >= maxAttempts ? "Out of attempts" : "Still trying";
}

/** Those who have left the course keep their row, under their id. */
export function studentsOf(scores: ClassScore[], roster: Roster["students"], maxAttempts: number): Student[] {
  const names = new Map(roster.map(({ user, name }) => [user, name]));
  const byUser = new Map(scores.map((score) => [score.user, score]));
  return [...new Set([...byUser.keys(), ...names.keys()])].map((user) => {
    const score = byUser.get(user);
    return { user, name: names.get(user), state: stateOf(score, maxAttempts), score };
  });
}

export function nameOf({ name, user }: Student): string {
  return name ?? user;
}

/** One who has had everything right is past their mistakes. */
export function mistakeOf({ state, score }: Student): string | undefined {
  return state === "Done" ? undefined : (score?.mistake ?? undefined);
}

/** How the id of a slip of form starts. */
export const SLIP = /^slip-/;

export function nameOfMistake(id: string): string {
  return toLabel(id.replace(SLIP, "")).toLowerCase();
}

export function commonestMistake(students: Student[]): { id: string; count: number } | undefined {
  const counts = new Map<string, number>();
  for (const id of students.map(mistakeOf)) if (id) counts.set(id, (counts.get(id) ?? 0) + 1);
  return [...counts].map(([id, count]) => ({ id, count })).sort((one, other) => other.count - one.count)[0];
}

const { compare } = new Intl.Collator(undefined, { numeric: true });

/** Each gives what to sort by, least first. Ties go by name. */
export const ORDERS: Record<string, (student: Student) => number[]> = {
  "Stuck first": ({ state, score }) => [STATES.indexOf(state), -(score?.attempts ?? 0), score?.passed ?? 0],
  Name: () => [],
  "Best score": ({ score }) => [-(score?.passed ?? -1)],
  "Last hand-in": ({ score }) => [-(score?.lastAt ?? 0)],
  "Grade not sent": ({ score }) => [score && score.delivery !== "delivered" ? 0 : 1],
};

export function sorted(students: Student[], order: string): Student[] {
  return students.toSorted((one, other) => {
    const [first, second] = [one, other].map(ORDERS[order]);
    return first.map((key, index) => key - second[index]).find(Boolean) ?? compare(nameOf(one), nameOf(other));
  });
}

/** Blind to case and accents. */
export function matching(students: Student[], query: string): Student[] {
  const plain = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  return students.filter((student) => plain(nameOf(student)).includes(plain(query.trim())) || student.user === query);
}
