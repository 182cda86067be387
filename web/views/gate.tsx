import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Checkbox, Field } from '../parts/field.js';
import { Failure } from '../parts/notice.js';
import { useTitle } from '../parts/page.js';
import { signIn } from '../state/session.js';
import { useAction } from '../state/use-action.js';

/** What is shown before the server has let the page in. */
export function Gate({ title, children }: { title: string; children: ComponentChildren }): VNode {
  useTitle(title);
  return (
    <main class="card gate">
      <img src="assets/icon.svg" alt="" width={40} height={40} />
      <h1>{title}</h1>
      {children}
    </main>
  );
}

export function SignIn(): VNode {
  const [token, setToken] = useState('');
  const [remember, setRemember] = useState(false);
  const { run, error } = useAction();
  const submit = (event: Event): void => {
    event.preventDefault();
    run(() => signIn(token.trim(), remember));
  };
  return (
    <Gate title="Sign in to Itemwright">
      <form class="stack" onSubmit={submit}>
        <Field label="Access token" hint="Whoever runs this server can give you one.">
          {(named) => (
            <input
              {...named}
              type="password"
              autocomplete="current-password"
              required
              value={token}
              onInput={(event) => setToken(event.currentTarget.value)}
            />
          )}
        </Field>
        <Checkbox checked={remember} onChange={setRemember}>
          Remember it on this device
        </Checkbox>
        <Failure title="Could not sign in" error={error} />
        <button type="submit" class="button primary">
          Sign in
        </button>
      </form>
    </Gate>
  );
}
