import { render } from 'preact';
import { App } from './app.js';
import { connect } from './state/session.js';

// A file dropped beside its target would replace the page.
for (const name of ['dragover', 'drop'] as const)
  addEventListener(name, (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());

render(<App />, document.body);
void connect();
