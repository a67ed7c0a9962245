import { ApiError } from "../http/errors.ts";

/** Whatever stops an LTI request. `message` says what happened and what to do, to a person who may be a student. */
export class Refusal extends ApiError {
  constructor(status: number, title: string, message: string) {
    const headers = status === 401 ? { "WWW-Authenticate": 'Bearer realm="answerkey LTI"' } : undefined;
    super({ slug: "lti", status, title }, message, { headers });
  }
}

export const LAUNCH_AGAIN = "Open the activity again from your course.";
export const TELL_THE_ADMINISTRATOR = "Show this to whoever manages your course site.";

export function notALaunch(needs: string): Refusal {
  const message = `This address needs ${needs} from an LMS. Open the activity from your course.`;
  return new Refusal(400, "This is not a launch", message);
}

export function instructorsOnly(): Refusal {
  return new Refusal(403, "This page is for instructors", "Your role in this course does not let you open it.");
}

export function removedPlatform(): Refusal {
  return new Refusal(401, "Unknown platform", `It has been removed from this tool. ${TELL_THE_ADMINISTRATOR}`);
}
