import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Await } from '../../parts/notice.js';
import { client } from '../../state/session.js';
import { useLoad } from '../../state/use-load.js';

/** An image element cannot send a token, so the picture is fetched first. */
export function Figure({ file, svg, alt }: { file: string; svg?: string; alt: string }): VNode {
  const address = useLoad(svg ?? file, async () => URL.createObjectURL(await client().figures.get(svg ?? file)));
  useEffect(() => () => void (address.value && URL.revokeObjectURL(address.value)), [address.value]);
  return (
    <figure class="source">
      <div class="picture">
        <Await load={address} what="the figure">
          {(src) => <img src={src} alt={alt || 'A figure without a description'} />}
        </Await>
      </div>
      <figcaption aria-hidden="true" dir="auto">
        <strong>Alt text</strong> {alt || 'None.'}
      </figcaption>
    </figure>
  );
}
