import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Await } from '../../parts/notice.js';
import { client } from '../../state/session.js';
import { useLoad } from '../../state/use-load.js';

/** It is read again when `name` changes. */
export function Picture({ name, alt, read }: { name: string; alt: string; read(): Promise<Blob> }): VNode {
  const address = useLoad(name, async () => URL.createObjectURL(await read()));
  useEffect(() => () => void (address.value && URL.revokeObjectURL(address.value)), [address.value]);
  return (
    <div class="picture">
      <Await load={address} what="the figure">
        {(src) => <img src={src} alt={alt || 'A figure without a description'} />}
      </Await>
    </div>
  );
}

interface Stored {
  file: string;
  svg?: string;
  alt: string;
}

/** An image element cannot send a token, so the picture is fetched first. */
export function StoredPicture({ file, svg, alt }: Stored): VNode {
  return <Picture name={svg ?? file} alt={alt} read={() => client().figures.get(svg ?? file)} />;
}

export function Figure(figure: Stored): VNode {
  return (
    <figure class="source">
      <StoredPicture {...figure} />
      <figcaption aria-hidden="true" dir="auto">
        <strong>Alt text</strong> {figure.alt || 'None.'}
      </figcaption>
    </figure>
  );
}
