/** CodeMirror, set up for beginners. Tab is left to the browser, so that the keyboard can always leave. */
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, HighlightStyle, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, type Extension, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { ProgramLanguage } from "./source.ts";

export interface ViewSettings {
  language: ProgramLanguage;
  label: string;
  placeholder: string;
  readOnly: boolean;
}

const GRAMMARS = { python: pythonLanguage, javascript: javascriptLanguage };

/** The page's colours reach into the shadow root, so this follows light and dark. */
const THEME = [
  EditorView.theme({
    "&": {
      border: "1px solid var(--edge)",
      borderRadius: "0.4rem",
      background: "var(--inset)",
      maxHeight: "min(28rem, 70vh)",
      overflow: "hidden",
    },
    "&.cm-focused": { outline: "2px solid var(--accent)", outlineOffset: "2px" },
    ".cm-scroller": { font: "inherit" },
    ".cm-content": { minHeight: "10rem", padding: "0.5rem 0", caretColor: "var(--text)" },
    ".cm-gutters": { border: "none", background: "var(--inset)", color: "var(--muted)" },
    ".cm-placeholder": { color: "var(--muted)" },
    ".cm-specialChar": { color: "var(--bad)" },
    ".error-line": {
      background: "color-mix(in srgb, var(--bad) 10%, transparent)",
      boxShadow: "inset 3px 0 var(--bad)",
    },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.keyword, color: "var(--accent)", fontWeight: "600" },
      { tag: tags.string, color: "var(--good)" },
      { tag: [tags.number, tags.bool, tags.null], color: "var(--warn)" },
      { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
    ]),
  ),
];

const markLine = StateEffect.define<number | undefined>();
const ERROR_LINE = Decoration.line({ class: "error-line" });
const errorLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, changes, newDoc }): DecorationSet {
    const effect = effects.find((each) => each.is(markLine));
    if (!effect) return marks.map(changes);
    return effect.value && effect.value <= newDoc.lines
      ? Decoration.set(ERROR_LINE.range(newDoc.line(effect.value).from))
      : Decoration.none;
  },
  provide: (field) => EditorView.decorations.from(field),
});

export class CodeView {
  readonly #view: EditorView;
  readonly #settings = new Compartment();
  #isReplacing = false;

  constructor(host: HTMLElement, text: string, on: { edit(text: string): void; submit(): void }) {
    // Only in a shadow root does CodeMirror style itself in a way that the page's policy allows.
    const root = host.attachShadow({ mode: "open" });
    const submit = (): boolean => {
      on.submit();
      return true;
    };
    const extensions: Extension = [
      this.#settings.of([]),
      THEME,
      errorLine,
      lineNumbers(),
      highlightSpecialChars(),
      history(),
      indentOnInput(),
      bracketMatching(),
      indentUnit.of("    "),
      keymap.of([{ key: "Mod-Enter", run: submit }, ...defaultKeymap, ...historyKeymap]),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged && !this.#isReplacing) on.edit(state.doc.toString());
      }),
    ];
    this.#view = new EditorView({ doc: text, extensions, parent: root, root });
  }

  configure({ language, label, placeholder: hint, readOnly }: ViewSettings): void {
    const attributes = EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" });
    const settings = [GRAMMARS[language], attributes, placeholder(hint), EditorState.readOnly.of(readOnly)];
    this.#view.dispatch({ effects: this.#settings.reconfigure(settings) });
  }

  /** Ctrl+Z takes it back. */
  setText(text: string): void {
    const { doc } = this.#view.state;
    if (doc.toString() === text) return;
    this.#isReplacing = true;
    this.#view.dispatch({ changes: { from: 0, to: doc.length, insert: text } });
    this.#isReplacing = false;
  }

  markError(line: number | undefined): void {
    this.#view.dispatch({ effects: markLine.of(line) });
  }

  goToLine(line: number): void {
    const { doc } = this.#view.state;
    const { to } = doc.line(Math.min(line, doc.lines));
    this.#view.focus();
    this.#view.dispatch({ selection: { anchor: to }, effects: EditorView.scrollIntoView(to, { y: "center" }) });
  }

  destroy(): void {
    this.#view.destroy();
  }
}
