import { clip } from "../../text/clip.ts";

/** What beginners put in a box in place of their program's output. It never looks at the answer, so it gives none away. */

export type NotOutput = { kind: "input"; number: number } | { kind: "console"; line: string } | { kind: "program" };

/** Lines that an editor or a shell adds around what a program prints. */
const CONSOLE_LINES = [
  /^(>>>\s*)?=+ RESTART\b/, // IDLE
  /^Python \d+\.\d+.* on \w+$/,
  /^>>>( %Run .*)?$/, // IDLE and Thonny
  /Process finished with exit code -?\d+/, // PyCharm, IntelliJ and CLion
  /进程已结束[,，]\s*退出代码/,
  /^"?([A-Z]:\\|\/).*\b(python[\d.]*|java)(\.exe)?"? /,
  /^\[(Running\] |Done\] exited with code|Finished in )/, // VS Code and Sublime Text
  /^(In \[\d+\]:|%?runfile[( ])/, // Spyder
  /Process (returned -?\d+ \(0x|exited after )/, // Code::Blocks and Dev-C++
  /\(process \d+\) exited with code|\(program exited with code/, // Visual Studio and Geany
  /Program (finished|ended) with exit code|=== Code Execution Successful/, // OnlineGDB, Xcode and Programiz
  /^BUILD SUCCESS/, // NetBeans
  /Press any key to (continue|close)|Presione una tecla para continuar|请按任意键继续/,
  /^(\(\S+\) )?(PS )?[A-Z]:\\[^>]*>/, // PowerShell and cmd
  /^(\(\S+\) )?[\w.-]+@[\w.-]+[: ].*[$%]( |$)/, // bash and zsh
  /^[$%] (py|java|node|\.\/)/,
];

const PROGRAM_LINE =
  /^(#include\s*[<"]|def \w+\(.*\).*:$|import [\w.]+;?$|from \w+ import |public (class|static) |print\(.*\)$)|\binput\(.*\)|console\.log\(/;

/** Such lines come at the start or the end, and a box may hold megabytes. */
const EDGE_LENGTH = 2000;

export function notOutputIn(text: string, inputs: string[]): NotOutput | undefined {
  const trimmed = text.trim();
  if (trimmed === "") return undefined;
  const edges = `${trimmed.slice(0, EDGE_LENGTH)}\n${trimmed.slice(-EDGE_LENGTH)}`;
  const lines = edges.split("\n").map((line) => line.trim().replaceAll("\u00a0", " "));
  const line = lines.find((each) => CONSOLE_LINES.some((pattern) => pattern.test(each)));
  if (line) return { kind: "console", line: clip(line, 60) };
  if (lines.some((each) => PROGRAM_LINE.test(each))) return { kind: "program" };
  // One number or word may well be an answer and an input at once.
  const index = /\s/.test(trimmed) ? inputs.findIndex((input) => input.trim() === trimmed) : -1;
  return index < 0 ? undefined : { kind: "input", number: index + 1 };
}
