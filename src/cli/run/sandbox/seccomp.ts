import { constants } from "node:os";
import type { SystemCalls } from "../linux.ts";

/** They take memory or disk that no sample would count, or reach the user's keyring. io_uring would get round this filter. */
const REFUSED = [
  ...(["mount", "fsopen", "memfd_create", "fallocate", "shmget", "msgget", "semget"] as const),
  ...(["add_key", "request_key", "keyctl", "io_uring_setup"] as const),
];

const [LOAD, IF_EQUAL, IF_AT_LEAST, RETURN] = [0x20, 0x15, 0x35, 0x06];
/** Offsets in `struct seccomp_data`. */
const [NUMBER, ARCHITECTURE, FIRST_ARGUMENT] = [0, 4, 16];
const [ALLOW, FAIL_WITH] = [0x7fff0000, 0x50000];
const X32_CALLS = 0x40000000;

/** A classic BPF program, in hexadecimal, under which those calls fail as if the system lacked them. */
export function seccompFilter(calls: SystemCalls): string {
  const refuse = [RETURN, 0, 0, FAIL_WITH | constants.errno.EOPNOTSUPP];
  // Each is an operation, how many to skip if true, how many if false, and an operand.
  const instructions = [
    ...[[LOAD, 0, 0, ARCHITECTURE], [IF_EQUAL, 1, 0, calls.auditArch], refuse],
    ...[[LOAD, 0, 0, NUMBER], [IF_AT_LEAST, 0, 1, X32_CALLS], refuse],
    ...REFUSED.flatMap((name) => [[IF_EQUAL, 0, 1, calls[name]], refuse]),
    // Only its own limits, since it could end its supervisor by lowering that one's.
    ...[[IF_EQUAL, 0, 3, calls.prlimit64], [LOAD, 0, 0, FIRST_ARGUMENT], [IF_EQUAL, 1, 0, 0], refuse],
    [RETURN, 0, 0, ALLOW],
  ];
  const bytes = Buffer.alloc(8 * instructions.length);
  for (const [index, [operation, ifTrue, ifFalse, operand]] of instructions.entries()) {
    bytes.set([operation, 0, ifTrue, ifFalse], 8 * index);
    bytes.writeUInt32LE(operand, 8 * index + 4);
  }
  return bytes.toString("hex");
}
