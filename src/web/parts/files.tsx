/** The two ways to give the page files: dropping them, and the browser's dialog. */
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";

type DropHandlers = Record<"onDragOver" | "onDragLeave" | "onDrop", (event: DragEvent) => void>;

/** Spread the handlers on an element. Of nested ones, the innermost gets the files. Dragged text is left alone. */
export function useFileDrop(onFiles: (files: File[]) => void): [isOver: boolean, handlers: DropHandlers] {
  const [isOver, setOver] = useState(false);
  function claim(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes("Files")) return;
    const isOurs = !event.defaultPrevented;
    event.preventDefault();
    setOver(isOurs && event.type === "dragover");
    if (isOurs && event.type === "drop") onFiles([...event.dataTransfer.files]);
  }
  return [isOver, { onDragOver: claim, onDragLeave: claim, onDrop: claim }];
}

interface Props {
  label: string;
  class?: string;
  multiple?: boolean;
  onFiles(files: File[]): void;
}

export function OpenButton({ label, class: kind, multiple, onFiles }: Props): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" class={kind} onClick={() => picker.current?.click()}>
        {label}
      </button>
      <input
        ref={picker}
        type="file"
        multiple={multiple}
        hidden
        onChange={({ currentTarget }) => {
          onFiles([...(currentTarget.files ?? [])]);
          // Otherwise the same file, once mended, could not be opened again.
          currentTarget.value = "";
        }}
      />
    </>
  );
}
