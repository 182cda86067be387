import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Source } from '../../../client/index.js';
import { Icon } from '../../parts/icon.js';
import { Notice } from '../../parts/notice.js';
import { client, server } from '../../state/session.js';
import { count, messageOf, size } from '../../words.js';
import { follow } from './uploads.js';

interface Props {
  title: string;
  extensions: string[];
  /** The kinds of file, in words. */
  kinds: string;
  small?: boolean;
  sources: Source[];
  onAdd(source: Source): void;
  onRemove(source: Source): void;
}

function faultOf({ name, size: bytes }: File, { extensions, kinds }: Props): string | undefined {
  const { uploadBytes } = server().limits;
  if (!extensions.some((extension) => name.toLowerCase().endsWith(extension)))
    return `This kind of file cannot be read. Save it as ${kinds}.`;
  if (bytes === 0) return 'The file is empty.';
  return bytes > uploadBytes ? `It is over the limit of ${size(uploadBytes)}.` : undefined;
}

export function DropZone(props: Props): VNode {
  const { title, extensions, kinds, small, sources, onAdd, onRemove } = props;
  const [over, setOver] = useState(false);
  const [uploading, setUploading] = useState(0);
  const [faults, setFaults] = useState<{ name: string; message: string }[]>([]);

  // One at a time, so that a bad file does not take the others with it.
  const send = async (files: File[]): Promise<string[]> => {
    const failed: string[] = [];
    setFaults([]);
    setUploading((left) => left + files.length);
    for (const file of files) {
      const add = (uploaded: Source[]): undefined => void uploaded.forEach(onAdd);
      const message = faultOf(file, props) ?? (await client().sources.upload([file]).then(add, messageOf));
      if (message) setFaults((earlier) => [...earlier, { name: file.name, message }]);
      if (message) failed.push(file.name);
      setUploading((left) => left - 1);
    }
    return failed;
  };
  const upload = (files: File[]): void => follow(send(files));
  const drop = (event: DragEvent): void => {
    event.preventDefault();
    setOver(false);
    upload([...(event.dataTransfer?.files ?? [])]);
  };
  const choose = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    upload([...(input.files ?? [])]);
    input.value = '';
  };

  return (
    <>
      <label
        class={`drop-zone ${small ? 'small' : ''} ${over ? 'over' : ''}`}
        onDragOver={() => setOver(true)}
        onDragLeave={() => setOver(false)}
        onDrop={drop}
      >
        <input class="unseen" type="file" multiple accept={extensions.join()} onChange={choose} />
        <span class="emblem">{uploading > 0 ? <span class="spinner" /> : <Icon name="upload" />}</span>
        <span>
          <strong>{title}</strong>
          <small>{kinds}</small>
        </span>
      </label>
      <span class="unseen" role="status">
        {uploading > 0
          ? `Uploading ${count(uploading, 'file')}`
          : sources.length > 0 && `${count(sources.length, 'file')} added`}
      </span>
      {faults.map(({ name, message }) => (
        <Notice tone="bad" title={`${name} was not added`} urgent>
          <p>{message}</p>
        </Notice>
      ))}
      {sources.length > 0 && (
        <ul class="files">
          {sources.map((source) => (
            <li key={source.id}>
              <Icon name="document" />
              <span dir="auto">{source.name}</span>
              <small class="push">{size(source.bytes)}</small>
              <button
                type="button"
                class="button quiet small square"
                aria-label={`Remove ${source.name}`}
                onClick={() => onRemove(source)}
              >
                <Icon name="cross" />
              </button>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
