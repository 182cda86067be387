import type { VNode } from 'preact';

const PATHS = {
  check: 'm5 12.5 4.5 4.5L19 7.5',
  cross: 'M6 6l12 12M18 6 6 18',
  plus: 'M12 5v14M5 12h14',
  warning: 'M12 4 2.5 20h19L12 4Zm0 6v4.5m0 2.7v.1',
  info: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18Zm0 8v5.5M12 7.7v.1',
  shield: 'M12 3 5 6v5.5c0 4.3 2.8 7.7 7 9.5 4.2-1.8 7-5.2 7-9.5V6l-7-3Zm-3 9 2.2 2.2L15 10',
  pencil: 'm4 20 1-4.5L16.5 4 20 7.5 8.5 19 4 20ZM14 6.5l3.5 3.5',
  revise: 'M4 5h16v11h-9l-4.5 4v-4H4V5Zm4 4h8m-8 3h5',
  upload: 'M12 15V4m-4.5 4.5L12 4l4.5 4.5M4 15v5h16v-5',
  download: 'M12 4v11m-4.5-4.5L12 15l4.5-4.5M4 15v5h16v-5',
  document: 'M6 3h8l5 5v13H6V3Zm8 0v5h5M9 13h7m-7 4h5',
  search: 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13ZM20 20l-4.8-4.8',
  filter: 'M4 7h16M7 12h10m-7 5h4',
  pause: 'M8.5 5v14m7-14v14',
  play: 'M7 4.5v15L19 12 7 4.5Z',
  pulse: 'M3 12h4l2.5-7 5 14 2.5-7h4',
  layers: 'm12 3 9 5-9 5-9-5 9-5Zm-9 9 9 5 9-5M3 16l9 5 9-5',
  inbox: 'M3 13 6 5h12l3 8v6H3v-6Zm0 0h5l1.5 3h5l1.5-3h5',
  keyboard: 'M2.5 6h19v12h-19V6Zm4 4h.1m3.6 0h.1m3.5 0h.1m3.6 0h.1M8 14.5h8',
  person: 'M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8ZM4.5 20c1-3.3 3.8-5 7.5-5s6.5 1.7 7.5 5',
  outward: 'M14 4h6v6m0-6-9 9M9 6H4v14h14v-5',
  back: 'm14.5 6-6 6 6 6',
  forward: 'm9.5 6 6 6-6 6',
  flag: 'M5 21V4m0 1h14l-3 4.5 3 4.5H5',
  lock: 'M5 11h14v10H5V11Zm3 0V7.5a4 4 0 0 1 8 0V11',
};
export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
