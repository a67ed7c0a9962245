/** Numbers from the kernel's headers, for the 64-bit processors that we know. */

const X64 = {
  auditArch: 0xc000003e,
  ...{ setrlimit: 160, wait4: 61, prctl: 157, setuid: 105, setgid: 106, setgroups: 116, prlimit64: 302 },
  ...{ mount: 165, fsopen: 430, memfd_create: 319, fallocate: 285, shmget: 29, msgget: 68, semget: 64 },
  ...{ add_key: 248, request_key: 249, keyctl: 250, io_uring_setup: 425, socket: 41, socketpair: 53 },
  ...{ shmat: 30, shmctl: 31, semop: 65, semctl: 66, semtimedop: 220, msgsnd: 69, msgrcv: 70, msgctl: 71 },
  ...{ mq_open: 240, mq_unlink: 241 },
};

const ARM64: typeof X64 = {
  auditArch: 0xc00000b7,
  ...{ setrlimit: 164, wait4: 260, prctl: 167, setuid: 146, setgid: 144, setgroups: 159, prlimit64: 261 },
  ...{ mount: 40, fsopen: 430, memfd_create: 279, fallocate: 47, shmget: 194, msgget: 186, semget: 190 },
  ...{ add_key: 217, request_key: 218, keyctl: 219, io_uring_setup: 425, socket: 198, socketpair: 199 },
  ...{ shmat: 196, shmctl: 195, semop: 193, semctl: 191, semtimedop: 192, msgsnd: 189, msgrcv: 188, msgctl: 187 },
  ...{ mq_open: 180, mq_unlink: 181 },
};

export type SystemCalls = typeof X64;

const BY_PROCESSOR: Partial<Record<NodeJS.Architecture, SystemCalls>> = { x64: X64, arm64: ARM64 };

/** Undefined on any other system. */
export const SYSTEM_CALLS = process.platform === "linux" ? BY_PROCESSOR[process.arch] : undefined;

export const RLIMIT = { cpu: 0, fileSize: 1, stack: 3, core: 4, processes: 6, openFiles: 7 };
export const PRCTL = { dumpable: 4, seccomp: 22, subreaper: 36, noNewPrivileges: 38 };
export const F_SETPIPE_SZ = 1031;
/** Options of wait4. */
export const [NO_HANG, ANY_CHILD] = [1, 0x40000000];
