import type { JSX } from "preact";
import { LANGUAGE_NAMES } from "./language.ts";
import { Select } from "./select.tsx";
import { t } from "./words.ts";

interface Props {
  label?: string;
  /** Empty for the browser's own language. */
  value: string;
  onPick(language: string): void;
}

export function LanguagePicker({ label = t.language, value, onPick }: Props): JSX.Element {
  const choices = Object.entries({ "": t.automatic, ...LANGUAGE_NAMES });
  return <Select label={label} value={value} choices={choices} onPick={onPick} />;
}
