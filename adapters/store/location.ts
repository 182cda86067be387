import { InputError } from '../../domain/input-error.js';

export interface DatabaseLocation {
  kind: 'sqlite' | 'postgres';
  /** Fit for a message: no password, and no query, which can hold one. */
  name: string;
}

const URL_OR_KEYWORDS = /:\/\/|^postgres(ql)?:|\b(host|password)\s*=/i;

export function readLocation(location: string): DatabaseLocation {
  if (!URL_OR_KEYWORDS.test(location)) return { kind: 'sqlite', name: location };
  const url = URL.canParse(location) ? new URL(location) : undefined;
  // An unescaped / ? or # in a password pushes the rest of it, and the @, past the host.
  const overflow = url && `${url.pathname}${url.search.split('=')[0]}${url.hash}`.includes('@');
  if (!url || overflow || !/^postgres(ql)?:\/\//.test(url.href)) {
    throw new InputError(
      'ITEMWRIGHT_DATABASE_URL must look like postgres://USER:PASSWORD@HOST:5432/DATABASE, with any / ? # or % in the password percent-encoded.',
    );
  }
  return { kind: 'postgres', name: `postgres://${url.host}${url.pathname}` };
}
