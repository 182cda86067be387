import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Icon } from './icon.js';

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Itemwright`;
  }, [title]);
}

interface PageProps {
  title: string;
  about?: ComponentChildren;
  back?: { href: string; label: string };
  actions?: ComponentChildren;
  children: ComponentChildren;
}

export function Page({ title, about, back, actions, children }: PageProps): VNode {
  useTitle(title);
  return (
    <div class="page">
      <header class="page-head">
        <div>
          {back && (
            <a class="back" href={back.href}>
              <Icon name="back" />
              {back.label}
            </a>
          )}
          <h1 dir="auto">{title}</h1>
          {about && <p class="about">{about}</p>}
        </div>
        {actions && <div class="row">{actions}</div>}
      </header>
      {children}
    </div>
  );
}

export function Card(props: { title: string; about?: ComponentChildren; children?: ComponentChildren }): VNode {
  return (
    <section class="card">
      <header>
        <h2>{props.title}</h2>
        {props.about && <p class="about">{props.about}</p>}
      </header>
      {props.children}
    </section>
  );
}

export type Stat = [name: string, value: string, note?: string];

export function Stats({ stats }: { stats: (Stat | false | undefined)[] }): VNode {
  return (
    <dl class="stats">
      {stats
        .filter((stat) => !!stat)
        .map(([name, value, note]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              {value}
              {note && <small>{note}</small>}
            </dd>
          </div>
        ))}
    </dl>
  );
}

/** The address comes from the server's settings, but only a web address is ever linked. */
export function HistoryLink({ url }: { url?: string | null }): VNode | null {
  if (!url || !/^https?:\/\//.test(url)) return null;
  return (
    <a class="button quiet small" href={url} target="_blank" rel="noreferrer">
      Temporal history <Icon name="outward" />
    </a>
  );
}
