import { ApiError } from "../http/errors.ts";
import { LTI_WORDS } from "../locales/index.ts";
import type { Language } from "../text/language.ts";

const HEADERS: Record<number, Record<string, string>> = {
  401: { "WWW-Authenticate": 'Bearer realm="answerkey LTI"' },
  503: { "Retry-After": "2" },
};

type Notice = keyof typeof LTI_WORDS.en.notices;

/** Whatever stops an LTI request. `message` says what happened and what to do. */
export class LtiError extends ApiError {
  constructor(status: number, title: string, message: string) {
    super({ slug: "lti", status, title }, message, { headers: HEADERS[status] });
  }
}

/** One that a student may meet. `detail` is for whoever can mend the fault, and stays in English. */
export class TranslatedError extends LtiError {
  private readonly notice: Notice;
  private readonly detail: string | undefined;

  constructor(status: number, notice: Notice, detail?: string) {
    const { title, advice } = LTI_WORDS.en.notices[notice];
    super(status, title, detail ? `${detail} ${advice}` : advice);
    this.notice = notice;
    this.detail = detail;
  }

  in(language: Language): LtiError {
    if (language === "en") return this;
    const { title, advice } = LTI_WORDS[language].notices[this.notice];
    return new LtiError(this.kind.status, title, this.detail ? `${advice} (${this.detail})` : advice);
  }
}

export function notALaunch(needs: string): LtiError {
  return new TranslatedError(400, "notALaunch", `This address needs ${needs} from an LMS.`);
}

/** An LTI 1.1 launch may come to any address that was typed into the LMS. */
export function refuseOldLti(parameters: URLSearchParams): void {
  if (!parameters.has("oauth_consumer_key") && !parameters.has("lti_message_type")) return;
  const detail = "The LMS sent an LTI 1.1 launch. Register answerkey there as an LTI 1.3 (Advantage) tool.";
  throw new TranslatedError(400, "oldLti", detail);
}

/** The store answers "stale" for a page whose link has been erased, or has another exercise by now. */
export function requireCurrent<Value>(value: Value | "stale"): Value {
  if (value === "stale") throw new TranslatedError(409, "changed");
  return value;
}
