import type { VNode } from 'preact';
import { useEffect, useErrorBoundary, useLayoutEffect, useRef } from 'preact/hooks';
import { Messages } from './parts/messages.js';
import { Empty, Failure } from './parts/notice.js';
import { Page } from './parts/page.js';
import { link, type Route, route } from './state/route.js';
import { connect, session } from './state/session.js';
import { useShared } from './state/shared.js';
import { BankView } from './views/banks/bank-view.js';
import { BanksView } from './views/banks/banks-view.js';
import { CreateView } from './views/create/create-view.js';
import { Gate, SignIn } from './views/gate.js';
import { Home } from './views/home.js';
import { ReviewView } from './views/review/review-view.js';
import { RunView } from './views/runs/run-view.js';
import { RunsView } from './views/runs/runs-view.js';
import { AssembleView } from './views/tests/assemble-view.js';
import { TestView } from './views/tests/test-view.js';
import { TestsView } from './views/tests/tests-view.js';
import { TopBar } from './views/top-bar.js';

function View({ view, name, query }: Route): VNode {
  const [error, reset] = useErrorBoundary();
  if (error) {
    return (
      <Page title="Something broke">
        <Failure title="This view could not be shown" error={error} retry={reset} />
      </Page>
    );
  }
  if (view === '') return <Home />;
  if (view === 'create') return <CreateView bank={query.bank} />;
  if (view === 'runs') return name ? <RunView id={name} /> : <RunsView cursor={query.cursor} />;
  if (view === 'review') return <ReviewView query={query} />;
  if (view === 'tests') return name ? <TestView name={name} /> : <TestsView />;
  if (view === 'assemble') return <AssembleView bank={query.bank} />;
  if (view === 'banks') return name ? <BankView name={name} query={query} /> : <BanksView />;
  return (
    <Page title="Not found">
      <Empty icon="search" title="There is nothing at this address">
        <a href={link('banks')}>See the banks</a>
      </Empty>
    </Page>
  );
}

export function App(): VNode | null {
  const { status, locked, error } = useShared(session);
  const here = useShared(route);
  const main = useRef<HTMLElement>(null);
  const place = link(here.view, here.name);
  const lastPlace = useRef(place);

  // As after loading a page, a keyboard or screen reader starts from the top of a new view.
  useLayoutEffect(() => {
    if (lastPlace.current !== place && lastPlace.current !== link('')) main.current?.focus({ preventScroll: true });
    lastPlace.current = place;
  }, [place]);
  useEffect(() => void scrollTo(0, 0), [place]);

  if (locked) return <SignIn />;
  if (error) {
    return (
      <Gate title="Itemwright is not answering">
        <Failure title="Could not connect" error={error} retry={connect} />
      </Gate>
    );
  }
  if (!status) return null;
  return (
    <>
      <TopBar view={here.view} onSkip={() => main.current?.focus()} />
      <main ref={main} tabIndex={-1}>
        <View key={place} {...here} />
      </main>
      <Messages />
    </>
  );
}
