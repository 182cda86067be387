import { render } from 'preact';

render(<h1>Itemwright</h1>, document.body);
