import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { DownloadLink } from "../parts/download-link.tsx";
import { Scroller } from "../parts/scroller.tsx";
import { useObjectUrl } from "../parts/use-object-url.ts";
import { t } from "./words.ts";

/** An image hides its own description from screen readers. Parsing the whole SVG would trip the page's style policy. */
function descriptionOf(svg: string): string {
  const element = /<desc[\s>].*?<\/desc>/s.exec(svg)?.[0] ?? `<desc>${t.pictureOfAnswer}</desc>`;
  return new DOMParser().parseFromString(element, "text/xml").documentElement.textContent ?? "";
}

export function PictureView({ svg, name }: { svg: string; name: string }): JSX.Element {
  const file = useMemo(() => new Blob([svg], { type: "image/svg+xml" }), [svg]);
  const description = useMemo(() => descriptionOf(svg), [svg]);
  const [isEnlarged, setEnlarged] = useState(false);
  return (
    <div class={`stack picture ${isEnlarged ? "enlarged" : ""}`}>
      <div class="row">
        <h2 class="heading grow">{t.picture}</h2>
        <button type="button" onClick={() => setEnlarged(!isEnlarged)}>
          {isEnlarged ? t.shrink : t.enlarge}
        </button>
        <DownloadLink label={t.saveSvg} file={file} name={name} />
      </div>
      <Scroller label={t.picture} class="bare">
        <img src={useObjectUrl(file)} alt={description} />
      </Scroller>
    </div>
  );
}
