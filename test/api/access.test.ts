import { expect, test } from 'vitest';
import { localClient } from '../../cli/with-client.js';
import { Service } from '../support/service.js';
import { Workshop } from '../support/workshop.js';

const workshop = new Workshop();
const service = new Service(workshop, { tokens: true, worker: false });

test('a token names its caller', async () => {
  expect((await service.as('review').status()).caller).toEqual({ name: 'reviewer', role: 'review' });
  expect((await fetch(`${service.url}/v1/status`)).status).toBe(401);
  const local = await localClient(workshop.machine);
  expect((await local.status()).caller).toEqual({ role: 'admin' });
  await expect(local.figures.get('x')).rejects.toMatchObject({ status: 404 });
});
