// The OpenAPI document as one page, with no script.
import { type Html, html } from '../../../adapters/exporters/html.js';
import type { Content, JsonSchema, OpenApiDocument, Operation } from './openapi.js';

interface Field {
  name: string;
  schema: JsonSchema;
  required?: boolean;
  description?: string;
}

const LARGEST_BOUND_SHOWN = 1e9;

function prose(text = ''): (Html | string)[] {
  return text.split('`').map((part, index) => (index % 2 ? html`<code>${part}</code>` : part));
}

function either(parts: Html[]): Html {
  return html`${parts.map((part, index) => html`${index > 0 && ' | '}${part}`)}`;
}

function typeOf(schema: JsonSchema): Html {
  const { $ref, type, items, minimum, maximum = Number.POSITIVE_INFINITY, additionalProperties: values } = schema;
  const name = $ref?.split('/').at(-1);
  const choices = schema.anyOf ?? schema.oneOf;
  const literals = schema.enum ?? (schema.const === undefined ? undefined : [schema.const]);
  if (name) return html`<a href="#schema-${name}">${name}</a>`;
  if (choices) return either(choices.map(typeOf));
  if (literals) return either(literals.map((value) => html`${JSON.stringify(value)}`));
  if (items) return html`list of ${typeOf(items)}`;
  if (!schema.properties && typeof values === 'object') return html`map of ${typeOf(values)}`;
  const range = minimum !== undefined && maximum < LARGEST_BOUND_SHOWN ? ` ${minimum}–${maximum}` : '';
  return html`${schema.contentMediaType ? 'file' : [type ?? 'any'].flat().join(' | ')}${range}`;
}

/** Nested objects are flattened, under names such as `sources[].id`. */
function fieldsOf(schema: JsonSchema, prefix = ''): Field[] {
  if (schema.items) return fieldsOf(schema.items, `${prefix}[]`);
  const own = Object.entries(schema.properties ?? {}).flatMap(([key, value]) => {
    const name = prefix ? `${prefix}.${key}` : key;
    const field = { name, schema: value, required: schema.required?.includes(key), description: value.description };
    return [field, ...fieldsOf(value, name)];
  });
  return [...own, ...(schema.anyOf ?? schema.oneOf ?? []).flatMap((choice) => fieldsOf(choice, prefix))];
}

function table(fields: Field[]): Html | false {
  const row = ({ name, schema, required, description }: Field): Html => {
    const fallback = schema.default === undefined ? '' : ` Default: \`${JSON.stringify(schema.default)}\`.`;
    return html`<tr><th scope="row"><code>${name}</code>${!required && html`<i>?</i>`}</th><td class="type">${typeOf(schema)}</td><td>${prose((description ?? '') + fallback)}</td></tr>`;
  };
  return fields.length > 0 && html`<table>${fields.map(row)}</table>`;
}

function bodies(label: string, content: Content = {}, note = ''): Html {
  const parts = Object.entries(content).map(
    ([mediaType, { schema = {} }]) =>
      html`<h4>${label} <span>${mediaType}${(schema.$ref || schema.anyOf) && html`: ${typeOf(schema)}`}</span></h4>${table(fieldsOf(schema))}`,
  );
  return html`${parts.length > 0 ? parts : html`<h4>${label}</h4>`}${note && html`<p>${prose(note)}</p>`}`;
}

/** What a caller must send is shown in place. */
function resolved(content: Content, schemas: Record<string, JsonSchema>): Content {
  const inPlace = (schema: JsonSchema = {}): JsonSchema => schemas[schema.$ref?.split('/').at(-1) ?? ''] ?? schema;
  return Object.fromEntries(Object.entries(content).map(([type, { schema }]) => [type, { schema: inPlace(schema) }]));
}

function operationSection(
  method: string,
  path: string,
  operation: Operation,
  schemas: Record<string, JsonSchema>,
): Html {
  const { operationId, summary, description, parameters = [], requestBody, responses, 'x-role': role } = operation;
  const given = (label: string, place: string): Html | false => {
    const fields = parameters.filter((parameter) => parameter.in === place);
    return fields.length > 0 && html`<h4>${label}</h4>${table(fields)}`;
  };
  const answers = Object.entries(responses).filter(([status]) => status !== 'default');
  return html`<section id="${operationId}">
<h3><b>${method.toUpperCase()}</b> <code>${path}</code> <small>${role ? `role: ${role}` : 'no token'}</small></h3>
<p>${prose(summary)}. ${prose(description)}</p>
${given('Query', 'query')}${given('Headers', 'header')}${requestBody && bodies('Body', resolved(requestBody.content, schemas))}
${answers.map(([status, { content, description: note }]) => bodies(status, content, note.endsWith('.') && !content?.['application/json']?.schema?.$ref ? note : ''))}
</section>`;
}

export function docsPage({ info, paths, components }: OpenApiDocument): string {
  const operations = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ method, path, operation })),
  );
  const groups = [...new Set(operations.map(({ operation }) => operation.tags[0]))].map((tag) => ({
    tag,
    members: operations.filter(({ operation }) => operation.tags[0] === tag),
  }));
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${info.title}</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="docs.css">
</head>
<body>
<nav aria-label="Routes">
${groups.map(({ tag, members }) => html`<h2>${tag}</h2>${members.map(({ method, path, operation }) => html`<a href="#${operation.operationId}"><b>${method.toUpperCase()}</b> ${path}</a>`)}`)}
</nav>
<main>
<h1>${info.title} <small>${info.version}</small></h1>
<p>${prose(info.description)}</p>
<p>A field marked <i>?</i> is optional. For tools, the same is in <a href="openapi.json">openapi.json</a>.</p>
${groups.map(({ tag, members }) => html`<h2>${tag}</h2>${members.map(({ method, path, operation }) => operationSection(method, path, operation, components.schemas))}`)}
<h2>Schemas</h2>
${Object.entries(components.schemas).map(([name, schema]) => html`<section id="schema-${name}"><h3>${name}</h3><p>${prose(schema.description)} ${!schema.properties && typeOf(schema)}</p>${table(fieldsOf(schema))}</section>`)}
</main>
</body>
</html>
`.source;
}
