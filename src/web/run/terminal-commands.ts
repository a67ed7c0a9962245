/** What a beginner types to turn the files `<problem>-1.in`, … into `<problem>-1.out`, …. */

export const COMPILED_LANGUAGES = {
  C: { file: "main.c", compile: "gcc main.c -o main -lm" },
  "C++": { file: "main.cpp", compile: "g++ main.cpp -o main" },
  Java: { file: "Main.java", compile: "javac -encoding UTF-8 Main.java" },
};
export const OPERATING_SYSTEMS = ["Windows", "macOS", "Linux"] as const;

export type CompiledLanguage = keyof typeof COMPILED_LANGUAGES;
export type OperatingSystem = (typeof OPERATING_SYSTEMS)[number];

/** On Windows it is for cmd, since PowerShell has no "<". A problem's id needs no quoting. */
export function runCommand(problem: string, language: CompiledLanguage, system: OperatingSystem): string {
  // With a Spanish system's own locale, Java would read and print 0.5 as 0,5.
  const java = "java -Duser.language=en -Duser.country=US Main";
  if (system === "Windows") {
    return `for %f in (${problem}-*.in) do ${language === "Java" ? java : ".\\main"} < "%f" > "%~nf.out"`;
  }
  return `for f in ${problem}-*.in; do ${language === "Java" ? java : "./main"} < "$f" > "\${f%.in}.out"; done`;
}
