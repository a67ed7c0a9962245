import { once } from "node:events";
import { chmodSync, existsSync, mkdirSync, realpathSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { decode } from "../../../text/encoding.ts";
import { CommandError } from "../../errors.ts";
import { temporaryFolder } from "../cleanup.ts";
import type { Confinement } from "../confinement.ts";
import { runOnce } from "../process.ts";
import { PERL } from "../supervisor.ts";
import { bubblewrap } from "./bubblewrap.ts";
import { seatbelt } from "./seatbelt.ts";

/** It holds the solvers, and a global install lies beside Node. */
const OWN_PACKAGE = fileURLToPath(new URL("..", import.meta.url));

/** Prints each thing that it should not have been able to do. A socket of family 2 and type 1 is TCP. */
const PROBE = `my ($outside, $address) = @ARGV;
print "read a file outside it, " if open my $read, "<", $outside;
print "write to a file outside it, " if open my $written, ">>", $outside;
my $socket;
print "reach the network, " if socket $socket, 2, 1, 0 and connect $socket, pack "H*", $address;
open my $own, ">", "own" or die "Can't write in its own folder: $!";`;
const PROBE_LIMITS = { seconds: 20, memoryMb: 256, maxBytes: 65_536 };

const ADVICE: Partial<Record<NodeJS.Platform, string>> = {
  linux: `Install bubblewrap and Perl, as with "sudo apt install bubblewrap perl-base" or "sudo dnf install bubblewrap perl".
Bubblewrap needs user namespaces. Ubuntu 24.04 and later allow them through an AppArmor profile, and a container only if it is privileged: see "The sandbox" in docs/running.md.`,
  darwin: "macOS's sandbox can't start inside another, so run this from Terminal.",
  win32: "Run it in WSL 2, with bubblewrap installed there.",
};

/** A `sockaddr_in` for 127.0.0.1, in hexadecimal. On macOS it starts with its length. */
function loopbackAddress(port: number): string {
  const family = process.platform === "darwin" ? "1002" : "0200";
  return `${family}${port.toString(16).padStart(4, "0")}7f000001`.padEnd(32, "0");
}

/** Runs a harmless program against a file and a listener that are made for it, and throws unless it is held in. */
async function probe(sandbox: Confinement): Promise<void> {
  const [own, outside] = [temporaryFolder(), temporaryFolder()];
  const listener = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  try {
    await once(listener, "listening");
    const [root, folder, file] = [own.path, join(own.path, "probe"), join(outside.path, "empty")];
    mkdirSync(folder);
    writeFileSync(file, "");
    // Open to all, so that only the sandbox stands in the way.
    chmodSync(outside.path, 0o711);
    chmodSync(file, 0o666);
    const command = [PERL as string, "-e", PROBE, file, loopbackAddress((listener.address() as AddressInfo).port)];
    const ending = await runOnce({ command, folder, root, readable: [], limits: PROBE_LIMITS }, sandbox);
    const escapes = decode(ending.stdout);
    if (escapes) throw new Error(`a program could ${escapes.slice(0, -2)}`);
    if (ending.exitCode !== 0) throw new Error(decode(ending.stderr).trim() || "a program could not run in it");
  } finally {
    listener.close();
    own.remove();
    outside.remove();
  }
}

/** The system's sandbox, once it has been seen to work. `hidden` stay so even inside a toolchain's folders. */
export async function openSandbox(hidden: string[]): Promise<Confinement> {
  const paths = [...hidden, process.cwd(), homedir(), tmpdir(), OWN_PACKAGE]
    .filter((path) => existsSync(path))
    .map((path) => realpathSync(path));
  try {
    if (process.platform !== "linux" && process.platform !== "darwin") throw new Error("this system has none");
    const sandbox = process.platform === "linux" ? bubblewrap(paths) : seatbelt(paths);
    await probe(sandbox);
    return sandbox;
  } catch (error) {
    const lines = [
      `Found no sandbox that works, so nothing was run: ${(error as Error).message}`,
      ADVICE[process.platform],
      "Or give a sandbox of your own with --wrap, or run programs that you trust with --no-sandbox.",
    ];
    throw new CommandError(lines.filter(Boolean).join("\n"));
  }
}
