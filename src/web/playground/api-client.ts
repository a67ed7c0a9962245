import { type ApiClient, ApiFailure, withQuery } from "../../trial/api.ts";
import { type CallContext, disconnected, request } from "../client.ts";

const MAX_WAITS = 6;

/** The API for trial/. A trial makes many calls, and a class shares one address, so it waits out the rate limit. */
export function apiClient(context: CallContext): ApiClient {
  const text: ApiClient["text"] = async (path, query = {}, body = undefined) => {
    for (let waits = 0; ; waits++) {
      try {
        return await (await request(`.${withQuery(path, query)}`, body, context)).text().catch(disconnected);
      } catch (error) {
        const isBusy = error instanceof ApiFailure && (error.status === 429 || error.status === 503);
        if (!isBusy || waits === MAX_WAITS) throw error;
        await new Promise((resolve) => setTimeout(resolve, 500 * 2 ** waits));
      }
    }
  };
  return { text, json: async (...call) => JSON.parse(await text(...call)) };
}
