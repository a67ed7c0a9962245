/**
 * The parent of each run. Node can neither set a child's resource limits nor learn what it used, so a few lines of Perl
 * do: Linux and macOS come with it, it starts in a millisecond, and it needs no compiler.
 */
import { existsSync, readFileSync } from "node:fs";
import { constants } from "node:os";
import { ANY_CHILD, F_SETPIPE_SZ, NO_HANG, PRCTL, RLIMIT, SYSTEM_CALLS, type SystemCalls } from "./linux.ts";
import { findExecutable, IS_WINDOWS } from "./toolchain.ts";

export const PERL = IS_WINDOWS ? undefined : existsSync("/usr/bin/perl") ? "/usr/bin/perl" : findExecutable("perl");
export const CONTROL_FD = 3;

/** What the kernel holds each process to. */
export interface ResourceLimits {
  seconds: number;
  fileBytes: number;
  stackMb?: number;
}

/** What only a Linux sandbox asks for. */
export interface Restrictions {
  /** Counts threads too. */
  maxTasks?: number;
  userId?: number;
  /** A seccomp filter, in hexadecimal. */
  filter?: string;
}

export interface SupervisorReport {
  /** Why the program could not be started. */
  startError?: string;
  exitCode?: number;
  signal?: string;
  seconds: number;
  /** 0 where the system does not tell. */
  megabytes: number;
  /** How many bytes of standard output and of standard error it passed on. Empty unless it stays for another run. */
  relayed: number[];
}

const MAX_OPEN_FILES = 1024;
/** macOS allows a little under 64. */
const MAX_MACOS_STACK_MB = 63;

/** So that a program seldom waits for the relay to get a core. */
const PIPE_BYTES = 2 ** 20;

/** The control descriptor closes on exec. Each request is for one run, and gets one line as its report. */
function scriptOf({ setUp, start, prepare, finish }: Record<"setUp" | "start" | "prepare" | "finish", string>): string {
  return String.raw`
open my $control, "+<&=", ${CONTROL_FD} or die;
my ($limits, $user, $filter) = splice @ARGV, 0, 3;
sub fail { syswrite $control, "error $!\n"; exit 1 }
$/ = "\0";
${setUp}
while (my ($file_bytes, $input) = <$control> =~ /(\d+) (.*)\0/s) {
  ${start}
  my $child = fork // fail;
  if (!$child) {
    open STDIN, "<", $input or fail if $input;
    ${prepare}
    exec { $ARGV[0] } @ARGV or fail;
  }
  ${finish}
}`;
}

/**
 * Node gives a child sockets for its output, and Linux can't open a socket by a name such as /dev/stdout. So the program
 * gets pipes, which any user may open, and what it writes there is passed on and counted.
 */
const RELAY = {
  start: `
  my @pipes = map { pipe my $from, my $to or fail; chmod 0666, $to; fcntl $to, ${F_SETPIPE_SZ}, ${PIPE_BYTES}; [$from, $to, $_, 0] } *STDOUT, *STDERR;`,
  prepare: `open $$_[2], ">&", $$_[1] or fail for @pipes;`,
  // One read empties a pipe. A child that outlives the program may hold it open, so the program's end is looked for too.
  wait: `
  close $$_[1] for @pipes;
  my @open = @pipes;
  while (@open && !defined $status) {
    my ($ready, $bytes) = "";
    vec($ready, fileno $$_[0], 1) = 1 for @open;
    1 while $reap->(${NO_HANG}) > 0;
    select $ready, undef, undef, defined $status ? 0 : 0.02;
    @open = grep { !vec $ready, fileno $$_[0], 1 or sysread $$_[0], $bytes, ${PIPE_BYTES} and $$_[3] += syswrite $$_[2], $bytes } @open;
  }
  1 until defined $status || $reap->(0) < 0;`,
};

/**
 * Starting Perl and a sandbox costs ten times what a small program does, so this stays for the next run, unless a process
 * of the last one is left. In a sandbox it is process 1, which ends them all, and takes no signal from the program.
 */
function linuxScript(call: SystemCalls): string {
  return scriptOf({
    // Not dumpable, so that the program can neither trace it nor reach its descriptors. Orphans become its children.
    setUp: `
syscall ${call.prctl}, $_->[0], $_->[1], 0, 0, 0 for [${PRCTL.dumpable}, 0], [${PRCTL.subreaper}, 1];
my %limits = split /,/, $limits;
my $code = pack "H*", $filter;`,
    start: `${RELAY.start}
  $limits{${RLIMIT.fileSize}} = $file_bytes;
  chmod 0666, $input if $user;`,
    prepare: `
    ${RELAY.prepare}
    if (open my $first, ">", "/proc/self/oom_score_adj") { print $first 1000 }
    for (keys %limits) {
      syscall ${call.prlimit64}, 0, 0 + $_, 0, my $old = "\\0" x 16;
      # Programs raise their own stack, which counts as memory anyway.
      my $hard = $_ == ${RLIMIT.stack} ? (unpack "QQ", $old)[1] : $limits{$_};
      syscall ${call.setrlimit}, 0 + $_, my $pair = pack "QQ", $limits{$_}, $hard;
    }
    umask 022;
    if ($user) {
      syscall(${call.setgroups}, 0, 0) || syscall(${call.setgid}, 0 + $user) || syscall(${call.setuid}, 0 + $user) and fail;
    }
    if ($code) {
      syscall ${call.prctl}, ${PRCTL.noNewPrivileges}, 1, 0, 0, 0;
      syscall ${call.prctl}, ${PRCTL.seccomp}, 2, my $program = pack "S x6 P", length($code) / 8, $code and fail;
    }`,
    finish: String.raw`
  my ($seconds, $kilobytes, $status) = (0, 0);
  my $reap = sub {
    my $ended = syscall ${call.wait4}, -1, my $how = "\0" x 4, $_[0] | ${ANY_CHILD}, my $usage = "\0" x 144;
    my @usage = unpack "q5", $usage;
    $seconds += $usage[0] + $usage[2] + ($usage[1] + $usage[3]) / 1e6;
    $kilobytes = $usage[4] if $usage[4] > $kilobytes;
    $status = unpack "i", $how if $ended == $child;
    $ended;
  };
  ${RELAY.wait}
  kill "KILL", -1 if $$ == 1;
  my $ended;
  1 while ($ended = $reap->($$ == 1 ? 0 : ${NO_HANG})) > 0;
  my @relayed = $ended < 0 ? map { $$_[3] } @pipes : ();
  syswrite $control, join(" ", $status, $seconds, $kilobytes, @relayed) . "\n";
  exit unless @relayed;`,
  });
}

/** It can't tell whether a process is left, so it serves one run. */
const PORTABLE_SCRIPT = scriptOf({
  setUp: "",
  start: "",
  prepare: "",
  finish: String.raw`
  1 until wait == $child;
  syswrite $control, join(" ", $?, (times)[2] + (times)[3], 0) . "\n";
  exit;`,
});

/** The stack that a program can be given, of the `wantedMb`. Windows fixes it in the executable. */
export function stackWithin(wantedMb: number): number | undefined {
  if (IS_WINDOWS) return undefined;
  if (process.platform !== "linux") return Math.min(wantedMb, MAX_MACOS_STACK_MB);
  const hardLimit = /^Max stack size +\S+ +(\d+)/m.exec(readFileSync("/proc/self/limits", "latin1"))?.[1] ?? Infinity;
  return Math.min(wantedMb, Math.floor(Number(hardLimit) / 2 ** 20));
}

/** For systems whose calls we can't make from Perl. A shell counts a file's size in blocks of 512 bytes, or of 1,024. */
function limitedByShell({ fileBytes, stackMb = 8 }: ResourceLimits, command: string[]): string[] {
  const limits = `ulimit -c 0; ulimit -s ${stackMb * 1024}; ulimit -f ${Math.ceil(fileBytes / 512)}`;
  return ["/bin/sh", "-c", `{ ${limits}; } 2>/dev/null; exec "$@"`, "sh", ...command];
}

/** The command line that runs `command` within the limits, and reports on it if there is a Perl. */
export function supervised(command: string[], limits: ResourceLimits, restrictions: Restrictions = {}): string[] {
  if (IS_WINDOWS) return command;
  if (!PERL) return limitedByShell(limits, command);
  if (!SYSTEM_CALLS) return [PERL, "-e", PORTABLE_SCRIPT, "--", "", "", "", ...limitedByShell(limits, command)];
  const { maxTasks, userId = "", filter = "" } = restrictions;
  const values = [
    [RLIMIT.core, 0],
    // The watch ends a program sooner. This holds even if our own process is stopped.
    [RLIMIT.cpu, Math.ceil(limits.seconds) + 1],
    [RLIMIT.openFiles, MAX_OPEN_FILES],
    [RLIMIT.stack, limits.stackMb && limits.stackMb * 2 ** 20],
    [RLIMIT.processes, maxTasks],
  ].filter(([, value]) => value !== undefined);
  return [PERL, "-e", linuxScript(SYSTEM_CALLS), "--", values.join(), `${userId}`, filter, ...command];
}

export function signalNumbered(number: number): string | undefined {
  return Object.entries(constants.signals).find(([, value]) => value === number)?.[0];
}

export function requestFor({ fileBytes }: ResourceLimits, inputFile = ""): string {
  return `${fileBytes} ${inputFile}\0`;
}

export function readReport(text: string): SupervisorReport | undefined {
  const [, startError, figures] = /^(?:error (.*)\n)?(\d+ \S+(?: \d+)+)\n$/.exec(text) ?? [];
  if (!figures) return undefined;
  const [status, seconds, kilobytes, ...relayed] = figures.split(" ").map(Number);
  const signal = status & 127;
  const ending = signal ? { signal: signalNumbered(signal) ?? `${signal}` } : { exitCode: status >> 8 };
  return { startError, ...ending, seconds, megabytes: kilobytes / 1024, relayed };
}
