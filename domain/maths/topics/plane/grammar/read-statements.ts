// Runs a problem's statements against a scene, and records which of them were understood.

import { Declined, type Division, decline, type Input } from '../../../text/phrases.js';
import { plainNotation } from '../../../text/plain-notation.js';
import { pointNames, type Token, tokenize } from '../../../text/tokens.js';
import type { Extension } from '../types.js';
import { emptyScene, type Scene } from './scene.js';
import { type Stretch, splitStatements } from './split-statements.js';

export interface Statement {
  text: string;
  tokens: Token[];
  /** Why it was not understood; absent when it was. */
  doubt?: string;
}

export interface Reading {
  scene: Scene;
  statements: Statement[];
  /** Whether the other division might read it differently. */
  isDivided?: boolean | undefined;
}

const MAX_CHARACTERS = 2000;
/** A statement may lean on a later one that leans on a third: "the hypotenuse is 5 … right triangle ABC … ∠C = 90°". */
const PASSES = 4;

export function readStatements(problemText: string, extension: Extension, division: Division = 'first'): Reading {
  const text = plainNotation(problemText.slice(0, MAX_CHARACTERS * 4));
  const tokens = text.length > MAX_CHARACTERS ? [] : tokenize(text);
  const vocabulary = new Set(
    tokens.flatMap((token) => (token.kind === 'points' ? pointNames(token.text) : token.text)),
  );
  // The article is no point's name.
  if (!tokens.some((token, index) => token.kind === 'points' && token.text.includes('A') && !isArticle(tokens, index)))
    vocabulary.delete('A');
  const refusal = text.length > MAX_CHARACTERS ? `it is longer than ${MAX_CHARACTERS} characters` : tooDeep(tokens);
  if (refusal)
    return {
      scene: emptyScene(extension.grammar?.takesEquation, vocabulary),
      statements: [{ text, tokens, doubt: refusal }],
    };

  const input: Input = { tokens, division, fillings: extension.grammar?.fillings, matches: [], isDivided: false };
  const stretches = splitStatements(input);
  let reading = readOnce(text, tokens, stretches, emptyScene(extension.grammar?.takesEquation, vocabulary));
  for (let pass = 1; pass < PASSES; pass++)
    reading = readOnce(
      text,
      tokens,
      stretches,
      emptyScene(extension.grammar?.takesEquation, vocabulary, reading.scene),
    );
  return { ...reading, isDivided: input.isDivided };
}

function isArticle(tokens: Token[], index: number): boolean {
  const next = tokens[index + 1];
  const opensSentence = index === 0 || /^[.?!:]$/.test(tokens[index - 1]?.text ?? '');
  return (
    tokens[index]?.text === 'A' &&
    opensSentence &&
    (next?.kind === 'number' || (next?.kind === 'word' && !/^(?:is|and|lies|has)$/.test(next.text)))
  );
}

function tooDeep(tokens: Token[]): string | undefined {
  let depth = 0;
  const isTooDeep = tokens.some(({ text }) => {
    depth += Number(text === '(' || text === '{') - Number(text === ')' || text === '}');
    return depth > 12;
  });
  return isTooDeep || tokens.filter(({ text }) => text === '|').length > 12
    ? 'its brackets are nested too deeply'
    : undefined;
}

function readOnce(text: string, tokens: Token[], stretches: Stretch[], scene: Scene): Reading {
  const statements = stretches.map(({ from, to, meaning }): Statement => {
    const own = tokens.slice(from, to);
    const quote = text.slice(own[0]?.start, own.at(-1)?.end);
    if (!meaning) return { text: quote, tokens: own, doubt: `no rule reads "${quote}"` };
    const mayBeAskedToo = scene.isAsking && tokens[from - 1]?.text === 'and';
    const declared = scene.objects.size;
    Object.assign(scene, { quote, isAsking: false, subject: undefined, doubt: undefined });
    try {
      meaning(scene);
      if (scene.doubt) decline(scene.doubt);
      // "Find the area of a circle with radius 3 and a square with side 2."
      if (mayBeAskedToo && scene.objects.size > declared) decline('the question may be about this too');
      return { text: quote, tokens: own };
    } catch (error) {
      if (!(error instanceof Declined)) throw error;
      return { text: quote, tokens: own, doubt: `in "${quote}", ${error.message}` };
    }
  });
  return { scene, statements };
}
