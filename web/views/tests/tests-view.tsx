import type { VNode } from 'preact';
import { Icon } from '../../parts/icon.js';
import { Await, Empty } from '../../parts/notice.js';
import { Page } from '../../parts/page.js';
import { link } from '../../state/route.js';
import { client, may } from '../../state/session.js';
import { useLoad } from '../../state/use-load.js';
import { moment } from '../../words.js';

export function TestsView(): VNode {
  const load = useLoad('tests', () => client().tests.list());
  const actions = may('review') && (
    <a class="button primary" href={link('assemble')}>
      <Icon name="plus" /> Build a test
    </a>
  );
  return (
    <Page title="Tests" about="Ready to print, or to take to your LMS." actions={actions}>
      <Await load={load} what="the tests">
        {({ tests }) => (
          <div class="card flush">
            {tests.length === 0 ? (
              <Empty icon="document" title="No tests yet">
                <p>Say what a test should cover, and get matching forms from the questions in a bank.</p>
              </Empty>
            ) : (
              <table class="listing">
                <thead>
                  <tr>
                    <th>Test</th>
                    <th class="optional">Bank</th>
                    <th>Forms</th>
                    <th>Questions</th>
                    <th class="optional">Made</th>
                  </tr>
                </thead>
                <tbody>
                  {tests.map(({ test, bank, forms, questions, createdAt }) => (
                    <tr key={test}>
                      <th scope="row" dir="auto">
                        <a href={link('tests', test)}>{test}</a>
                      </th>
                      <td class="optional">{bank}</td>
                      <td>{forms}</td>
                      <td>{questions}</td>
                      <td class="optional">{moment(createdAt)}</td>
                    </tr>
                  ))}
                </tbody>
              </table>
            )}
          </div>
        )}
      </Await>
    </Page>
  );
}
