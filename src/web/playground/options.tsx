import type { JSX } from "preact";
import type { Options, ProblemDetail, Question } from "../client.ts";
import { Select } from "../parts/select.tsx";
import { choiceLabelOf, labelOf } from "./language.ts";

/** Keeps what the problem offers, and leaves out the defaults, so that links and code stay short. */
export function knownOptions({ options }: ProblemDetail, wanted: Options): Options {
  return Object.fromEntries(
    Object.entries(options)
      .filter(([name, option]) => option.values.includes(wanted[name]) && wanted[name] !== option.default)
      .map(([name]) => [name, wanted[name]]),
  );
}

interface Props {
  question: Question;
  onChange(options: Options): void;
}

export function OptionPickers({ question: { problem, options }, onChange }: Props): JSX.Element | null {
  const offered = Object.entries(problem.options);
  if (offered.length === 0) return null;
  return (
    <div class="row options">
      {offered.map(([name, option]) => (
        <Select
          key={name}
          label={labelOf(name)}
          description={option.description}
          value={options[name] ?? option.default}
          choices={option.values.map((value) => [value, choiceLabelOf(value)])}
          onPick={(value) => onChange(knownOptions(problem, { ...options, [name]: value }))}
        />
      ))}
    </div>
  );
}
