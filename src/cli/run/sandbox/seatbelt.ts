/** macOS's sandbox. */
import { realpathSync } from "node:fs";
import { type Confinement, resourceLimits, sandboxEnvironment } from "../confinement.ts";
import { PERL, supervised } from "../supervisor.ts";
import { existing, type PathRule, visibilityRules } from "./visibility.ts";

const SYSTEM = [
  ...["/usr", "/bin", "/System/Library", "/System/Cryptexes", "/System/Volumes/Preboot/Cryptexes", "/Library/Apple"],
  ...["/private/var/db/dyld", "/private/var/db/timezone", "/private/var/db/xcode_select_link", "/private/var/select"],
  ...["/private/etc/ssl/openssl.cnf", "/Library/Preferences/com.apple.dt.Xcode.plist", "/Library/Developer"],
  ...["/Applications/Xcode.app", "/opt/homebrew", "/opt/local", "/nix/store"],
];

/** The list of sysctls leaves out kern.procargs2, which gives other processes' environments. */
const BASE = `(version 1)
(deny default)
(deny process-info*)
(allow process-exec)
(allow process-info* (target same-sandbox))
(allow signal (target same-sandbox))
(allow sysctl-read (sysctl-name-prefix "hw.") (sysctl-name-prefix "machdep.cpu.") (sysctl-name-prefix "kern.os")
  (sysctl-name "kern.argmax" "kern.hostname" "kern.maxfilesperproc" "kern.secure_kernel" "kern.usrstack64"
    "kern.version" "sysctl.proc_cputype" "sysctl.proc_translated" "vm.loadavg"))
(allow sysctl-write (sysctl-name "kern.grade_cputype"))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))
(allow file-read-metadata)
(allow file-read* (literal "/") (literal "/dev/random") (literal "/dev/urandom") (literal "/dev/zero"))
(allow file-read* file-write-data (literal "/dev/null") (subpath "/dev/fd"))`;

/**
 * `sandbox-exec`'s arguments. The last rule that matches decides. Paths go in as parameters, so none needs quoting.
 * macOS can neither cap a program's processes nor end those that leave its group, so only a compiler may start any.
 */
export function seatbeltArguments(rules: PathRule[], folder: string, mayFork: boolean): string[] {
  const profile = [
    BASE,
    ...(mayFork ? ["(allow process-fork)"] : []),
    ...rules.map(
      ({ isVisible }, index) => `(${isVisible ? "allow" : "deny"} file-read-data (subpath (param "P${index}")))`,
    ),
    '(allow file-read-data file-write* (subpath (param "FOLDER")))',
  ];
  const parameters = [...rules.map(({ path }, index) => `P${index}=${path}`), `FOLDER=${folder}`];
  return ["-p", profile.join("\n"), ...parameters.flatMap((parameter) => ["-D", parameter])];
}

export function seatbelt(hidden: string[]): Confinement {
  if (!PERL) throw new Error("perl is not on the PATH");
  return {
    kind: "sandbox",
    prepare(launch): ReturnType<Confinement["prepare"]> {
      // Rules are matched against real paths.
      const visible = existing([...SYSTEM, ...launch.readable]).map((path) => realpathSync(path));
      const rules = seatbeltArguments(visibilityRules(visible, hidden), launch.folder, !!launch.isBuild);
      const line = supervised(["/usr/bin/sandbox-exec", ...rules, "--", ...launch.command], resourceLimits(launch));
      return { line, env: sandboxEnvironment(launch), depth: 1 };
    },
  };
}
