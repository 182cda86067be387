import { expect, it } from 'vitest';
import { BASE_PATHS } from '../scripted-model/other-servers.js';
import { counts, keyOf, passage, Workshop } from '../support/workshop.js';

const shop = new Workshop();

it("gives a small model one step at a time, drops an invented key, and never calls the model's agreement a check", async () => {
  shop.script({
    brief_question: (_, usual) =>
      shop.requests('brief_question').length === 1 ? { ...usual(), answer: 'Invented things' } : usual(),
  });
  const chapter = shop.file('chapter.txt', passage(24));
  const run = await shop.generate(['reading', chapter, ...counts(1, 1, 1), '--model', 'compatible:qwen3:4b'], {
    ITEMWRIGHT_COMPATIBLE_BASE_URL: new URL(BASE_PATHS.ollama, shop.env.OPENAI_BASE_URL).href,
  });

  expect(run.shortfalls).toEqual([]);
  expect(run).toMatchObject({ status: 0, delivered: 3, calls: 10, stderr: expect.stringContaining('A small model') });
  for (const item of run.items) {
    expect(item.verification).toBe('unverified');
    expect(item.passage!.toLowerCase()).toContain(keyOf(item).toLowerCase());
  }
  for (const { text } of shop.requests('brief_wrong_answers')) expect(text).not.toContain('<text>');
});
