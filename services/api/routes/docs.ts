import swaggerUi from '@fastify/swagger-ui';
import type { Api } from '../api.js';

export async function docsRoutes(app: Api): Promise<void> {
  app.get('/openapi.json', async () => app.swagger());
  await app.register(swaggerUi, {
    routePrefix: '/docs',
    theme: { title: 'Itemwright API' },
    uiConfig: { layout: 'BaseLayout', deepLinking: true },
  });
}
