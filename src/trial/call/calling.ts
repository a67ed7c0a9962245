/** A function as a `Program`: its input is a call, and its output the returned value. */
import { decode, encode } from "../../text/encoding.ts";
import { parseCall, type Signature, writeSignature } from "../../text/literal.ts";
import { CompileError, type Execution, type Program } from "../program.ts";
import { callWords } from "../words.ts";
import { likeliestName } from "./code.ts";
import { argumentsFile, CALL_ID, type FunctionFile, type Outcome } from "./drivers.ts";

function outcomeIn(file: Uint8Array): Outcome {
  try {
    return { ...JSON.parse(decode(file)) };
  } catch {
    // The driver never got to write one, so this is what the program printed.
    return { exits: true };
  }
}

function missing(functions: string[], signature: Signature): string {
  const [{ name }, wanted] = [signature, writeSignature(signature)];
  const misspelt = likeliestName(functions, name);
  if (misspelt) return callWords.misspelt(name, misspelt);
  return functions.length > 0
    ? callWords.onlyOthers(wanted, functions.slice(0, 5).join(", "))
    : callWords.missing(wanted);
}

/** The JavaScript driver is the file's last line. */
function withoutDriver(stderr: string, { language, fileName, text }: FunctionFile): string {
  if (language === "python") return stderr;
  const place = `${fileName}:${text.split(/\r\n|[\n\r\u2028\u2029]/).length + 1}`;
  const isOurs = (line: string): boolean => line.includes(place) || /\b__names?\b| \(?node:/.test(line);
  return stderr.replace(/.*\n?/g, (line) => (isOurs(line) ? "" : line));
}

/**
 * `driven` is the program that `drivenSource` made of `file`. Its `run` throws a `CompileError` where no call could
 * work: the function is missing or takes other parameters, or Python can't read the file.
 */
export function calling(driven: Program, file: FunctionFile, signature: Signature): Program {
  const { name } = signature;
  async function run(_: string, input: string): Promise<Execution> {
    const given = parseCall(input)?.given;
    // A student's own input may be no call. The judge says why.
    if (given?.length !== signature.parameters.length)
      return { exitCode: 0, stdout: new Uint8Array(), stderr: "", seconds: 0 };
    const ending = await driven.run(CALL_ID, argumentsFile(given, signature, file.language));
    const execution = {
      ...ending,
      stdout: new Uint8Array(),
      stderr: withoutDriver(ending.stderr, file),
      filesWritten: [],
    };
    if (ending.limit || ending.exitCode !== 0) return execution;
    const outcome = outcomeIn(ending.stdout);
    if ("returned" in outcome)
      return { ...execution, stdout: new Uint8Array(encode(outcome.returned)), printed: outcome.printed };
    if ("syntaxError" in outcome) throw new CompileError(outcome.syntaxError.trimEnd());
    if ("functions" in outcome) throw new CompileError(missing(outcome.functions, signature));
    if ("parameters" in outcome) {
      throw new CompileError(
        callWords.otherParameters(writeSignature({ name, ...outcome }), writeSignature(signature)),
      );
    }
    return { ...execution, fault: "readsInput" in outcome ? callWords.readsInput : callWords.exits };
  }
  // A page raises its time limit as it goes, so the limits are looked up and not copied.
  return {
    get timeLimit(): number {
      return driven.timeLimit;
    },
    memoryLimit: driven.memoryLimit,
    misencodedFile: driven.misencodedFile,
    called: { name, language: file.language },
    run,
  };
}
