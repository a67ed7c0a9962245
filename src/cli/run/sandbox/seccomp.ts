import { constants } from "node:os";
import type { SystemCalls } from "../linux.ts";

const REFUSED: (keyof SystemCalls)[] = [
  // No network of any family. A network namespace would not stop a Unix socket's path.
  "socket",
  // It would get round this filter.
  "io_uring_setup",
  // They take memory or disk that no sample would count.
  ...(["mount", "fsopen", "memfd_create", "fallocate", "shmget", "msgget", "semget"] as const),
  // Other processes' shared memory, semaphores and queues. In an IPC namespace, a queue would last into the next test.
  ...(["shmat", "shmctl", "semop", "semctl", "semtimedop", "msgsnd", "msgrcv", "msgctl"] as const),
  ...(["mq_open", "mq_unlink"] as const),
  // The user's keyring.
  ...(["add_key", "request_key", "keyctl"] as const),
];

const [LOAD, AND, IF_EQUAL, IF_AT_LEAST, RETURN] = [0x20, 0x54, 0x15, 0x35, 0x06];
const [SOCKET_TYPE_MASK, SOCK_STREAM] = [0xf, 1];
/** Offsets in `struct seccomp_data`. */
const [NUMBER, ARCHITECTURE, FIRST_ARGUMENT, SECOND_ARGUMENT] = [0, 4, 16, 24];
const [ALLOW, FAIL_WITH] = [0x7fff0000, 0x50000];
const X32_CALLS = 0x40000000;

/** A classic BPF program, in hexadecimal, under which those calls fail as if the system lacked them. */
export function seccompFilter(calls: SystemCalls): string {
  const allow = [RETURN, 0, 0, ALLOW];
  const refuse = [RETURN, 0, 0, FAIL_WITH | constants.errno.EOPNOTSUPP];
  // Each is an operation, how many to skip if true, how many if false, and an operand.
  const instructions = [
    ...[[LOAD, 0, 0, ARCHITECTURE], [IF_EQUAL, 1, 0, calls.auditArch], refuse],
    ...[[LOAD, 0, 0, NUMBER], [IF_AT_LEAST, 0, 1, X32_CALLS], refuse],
    ...REFUSED.flatMap((name) => [[IF_EQUAL, 0, 1, calls[name]], refuse]),
    // Node and Java make pairs of streams. A pair of datagram sockets could send to any address.
    ...[
      [IF_EQUAL, 0, 5, calls.socketpair],
      [LOAD, 0, 0, SECOND_ARGUMENT],
      [AND, 0, 0, SOCKET_TYPE_MASK],
    ],
    ...[[IF_EQUAL, 1, 0, SOCK_STREAM], refuse, allow],
    // Only its own limits, since it could end its supervisor by lowering that one's.
    ...[[IF_EQUAL, 0, 3, calls.prlimit64], [LOAD, 0, 0, FIRST_ARGUMENT], [IF_EQUAL, 1, 0, 0], refuse],
    allow,
  ];
  const bytes = Buffer.alloc(8 * instructions.length);
  for (const [index, [operation, ifTrue, ifFalse, operand]] of instructions.entries()) {
    bytes.set([operation, 0, ifTrue, ifFalse], 8 * index);
    bytes.writeUInt32LE(operand, 8 * index + 4);
  }
  return bytes.toString("hex");
}
