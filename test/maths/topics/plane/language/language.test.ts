import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../../../../domain/input-error.js';
import { evaluateArithmetic } from '../../../../../domain/maths/expression/arithmetic.js';
import { parseTerm } from '../../../../../domain/maths/expression/parse-term.js';
import { printTerm } from '../../../../../domain/maths/expression/print-term.js';
import { call, nameTerm, numberTerm, type Term } from '../../../../../domain/maths/expression/terms.js';
import { expandFact } from '../../../../../domain/maths/topics/plane/language/expand.js';
import { spec } from '../solver/specs.js';
import { parseFigure } from '../with-curves.js';

describe('terms', () => {
  it.each([
    ['2x + 5', 11],
    ['-x^2', -9],
    ['(-x)^2', 9],
    ['2^3^2', 512],
    ['2^-1', 0.5],
    ['x(x - 1)^2', 12],
    ['(x + 1)(x - 1)', 8],
    ['2sqrt(x + 1)', 4],
    ['log(8, 2) + sind(30)', 3.5],
    ['(-8)^(2/3)', 4],
  ])('%s at x = 3 is %d', (text, value) => {
    expect(evaluateArithmetic(parseTerm(text), () => 3)).toBeCloseTo(value);
  });

  it('print and parse back unchanged', () => {
    const { term } = fc.letrec<{ term: Term }>((tie) => ({
      term: fc.oneof(
        { maxDepth: 5 },
        fc.oneof(
          fc.double({ min: -1e30, max: 1e30, noNaN: true }).map((value) => numberTerm(value + 0)),
          fc.constantFrom('x', 'pi', "B'", 'P1').map(nameTerm),
        ),
        fc
          .tuple(fc.constantFrom('+', '-', '*', '/', '^', '=', '<', 'max'), tie('term'), tie('term'))
          .map(([name, left, right]) => call(name, left, right)),
        fc.tuple(fc.constantFrom('neg', 'sqrt', 'f'), tie('term')).map(([name, inner]) => call(name, inner)),
      ),
    }));
    fc.assert(
      fc.property(term, (each) => void expect(parseTerm(printTerm(each))).toEqual(each)),
      { seed: 1, numRuns: 300 },
    );
  });

  it('any text is either read or refused as bad input', () => {
    const property = fc.property(fc.string({ unit: fc.constantFrom(..."xA2.(),+-^=<' $[é") }), (text) => {
      try {
        expect(printTerm(parseTerm(text))).not.toBe('');
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  it.each(['', '1 +', '(1', '1)', '2 3', 'a.b', 'f(1,,2)', 'x; y', '"text', '(1, 2)', '1e999'])(
    '%j is refused',
    (text) => {
      expect(() => parseTerm(text)).toThrow(InputError);
    },
  );

  it.each([
    ['midpoint(M, segment(A, B))', 'on(M, segment(A, B)); length(A, M) = length(M, B)'],
    ['altitude(segment(A, H), polygon(A, B, C))', 'on(H, line(B, C)); perpendicular(segment(A, H), segment(B, C))'],
    ['0 < x <= 5', '0 < x; x <= 5'],
  ])('%s expands into basic facts', (fact, expected) => {
    expect(expandFact(parseTerm(fact)).map(printTerm).join('; ')).toBe(expected);
  });
});

describe('a faulty spec is told what to write instead', () => {
  it.each([
    ['collinear(A, B, C)', /collinear is not a known fact; use one of .*between/],
    ['length(A) = 3', /write length\(A, B\)/],
    ['parallel(AB, CD)', /in place of AB write segment\(A, B\)/],
    ['AB = 3', /write length\(A, B\) for AB/],
    ['length(A, B) = 2x', /add unknown\(x\)/],
    ['length(A, B)', /needs a relation/],
    ['square(A, B, C, D)', /write shape\(square, /],
    ['shape(square, polygon(A, B, C))', /four vertices/],
    ['angle(A, A, B) = 3', /repeats a point/],
    ['median(segment(P, Q), polygon(A, B, C))', /must start at a vertex/],
    ['constructor(A)', /not a known fact/],
    ['∠ABC = 90°', /not in the language/],
  ])('%s', (fact, message) => {
    expect(() => parseFigure(spec('', fact, 'length(A, B)'))).toThrow(message);
  });

  it.each([
    ['61 points', spec(Array.from({ length: 61 }, (_, index) => `point(P${index})`).join(';'), '', '1'), /limit is 60/],
    ['201 facts', spec('', 'length(A, B) = 1;'.repeat(201), '1'), /limit is 200/],
    ['51 brackets', spec('', '', `${'('.repeat(51)}1${')'.repeat(51)}`), /more than 50 deep/],
    ['a tower of powers', spec('', '', `${'2^'.repeat(60)}2`), /more than 50 deep/],
    ['a megabyte', spec('', '', '1+'.repeat(500_000)), /limit is 1000/],
  ])('%s is past a limit', (_, problem, message) => {
    expect(() => parseFigure(problem)).toThrow(message);
  });
});
