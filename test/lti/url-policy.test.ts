/** The policy is a pure function: none of these addresses is called. */
import { expect, test } from "vitest";
import { isAllowedUrl, urlPolicyOf } from "../../src/lti/outgoing.ts";

const verdictsOn = (url: string) => [false, true].map((allowLoopback) => isAllowedUrl(url, { allowLoopback }));

test.for([
  "https://lms.example/a?b=1",
  "https://lms.example:8443/",
  "https://localhost.example/",
  "https://127.example/",
])("%s is allowed", (url) => expect(verdictsOn(url)).toEqual([true, true]));

test.for([
  "http://localhost:8080/",
  "https://LOCALHOST./",
  "http://lms.localhost/",
  "https://127.0.0.1/",
  "https://127.1/",
  "https://2130706433/",
  "https://0x7f.0.0.1/",
  "https://[::1]/",
])("%s is allowed only in development", (url) => expect(verdictsOn(url)).toEqual([false, true]));

test.for([
  "",
  "/relative",
  "http://lms.example/",
  "http://localhost.example/",
  "https://user:password@lms.example/",
  "https://intranet/",
  "https://intranet./",
  "https://192.0.2.1/",
  "https://0.0.0.0/",
  "https://[2001:db8::1]/",
  "https://[::ffff:127.0.0.1]/",
  "ftp://localhost/",
  "javascript://lms.example/",
])("%j is never allowed", (url) => expect(verdictsOn(url)).toEqual([false, false]));

test("only true turns the development setting on", () => {
  const settings = [true, "true", "false", "0", "", undefined];
  expect(settings.filter((LTI_ALLOW_LOOPBACK) => urlPolicyOf({ LTI_ALLOW_LOOPBACK }).allowLoopback)).toEqual([
    true,
    "true",
  ]);
});
