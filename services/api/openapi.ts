// The OpenAPI document, made from the routes' own schemas.
import { STATUS_CODES } from 'node:http';
import swagger from '@fastify/swagger';
import type { FastifyContextConfig } from 'fastify';
import { jsonSchemaTransform, jsonSchemaTransformObject } from 'fastify-type-provider-zod';
import { VERSION } from '../../adapters/version.js';
import type { Role } from '../../schemas/common.js';
import type { Api } from './api.js';

interface JsonSchema {
  type?: string | string[];
  anyOf?: JsonSchema[];
}

interface Operation {
  operationId: string;
  summary: string;
  description?: string;
  'x-role'?: Role;
  parameters?: object[];
  requestBody?: { required?: boolean; content: Record<string, { schema?: JsonSchema }> };
  responses: Record<string, { description: string }>;
}

/** As much of it as we use. */
export interface OpenApiDocument {
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: Record<string, JsonSchema> };
}

const DESCRIPTION =
  'Upload sources, start and follow runs, review items and export banks. Where the server has tokens, send one as ' +
  '`Authorization: Bearer TOKEN`. An error is a `Problem` that names the field at fault, and a 4xx changes nothing. ' +
  'A 503 says that the database or Temporal is down, and the request can be sent again.';
const PROBLEM = {
  description: 'A problem document',
  content: { 'application/problem+json': { schema: { $ref: '#/components/schemas/Problem' } } },
};

/** Zod gives every named schema twice, as input and as output, and most are used in one way only. */
function usedSchemas({ paths, components }: OpenApiDocument): Record<string, JsonSchema> {
  const used = new Map<string, JsonSchema>();
  const visit = (part: unknown): void => {
    for (const [, name = ''] of JSON.stringify(part).matchAll(/"#\/components\/schemas\/([^"]+)"/g)) {
      const schema = components.schemas[name];
      if (!schema || used.has(name)) continue;
      used.set(name, schema);
      visit(schema);
    }
  };
  visit(paths);
  return Object.fromEntries([...used].sort(([one], [other]) => one.localeCompare(other)));
}

/** `NewRunInput` becomes `NewRun`, where there is no other. */
function withPlainNames(document: OpenApiDocument): object {
  const { schemas } = document.components;
  const plain = (match: string, name: string): string =>
    schemas[`${name}Input`] && !schemas[name] ? `${name}"` : match;
  return JSON.parse(JSON.stringify(document).replace(/(?<=["/])(\w+)Input"/g, plain));
}

/** Call it before any route is added. */
export async function describeRoutes(app: Api): Promise<void> {
  const configs = new Map<string | undefined, FastifyContextConfig>();
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Itemwright API', version: VERSION, description: DESCRIPTION },
      components: { securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
    },
    hideUntagged: true,
    transform(route) {
      configs.set(route.schema?.operationId, route.route.config ?? {});
      return jsonSchemaTransform(route);
    },
    transformObject(made) {
      const document = jsonSchemaTransformObject(made) as unknown as OpenApiDocument;
      for (const operation of Object.values(document.paths).flatMap((methods) => Object.values(methods))) {
        const { role, requestBody } = configs.get(operation.operationId) ?? {};
        for (const [status, response] of Object.entries(operation.responses))
          if (response.description === 'Default Response') response.description = STATUS_CODES[status] ?? status;
        operation.responses.default = PROBLEM;
        const body = operation.requestBody?.content['application/json'];
        const [given, absent] = body?.schema?.anyOf ?? [];
        if (absent?.type === 'null')
          operation.requestBody = { required: false, content: { 'application/json': { schema: given } } };
        if (role) operation.description = `${operation.description ?? ''} Needs the role \`${role}\`.`.trim();
        Object.assign(operation, role && { 'x-role': role, security: [{ token: [] }] }, requestBody && { requestBody });
      }
      return withPlainNames({ ...document, components: { ...document.components, schemas: usedSchemas(document) } });
    },
  });
}
