// The facts of a figure with named points, in the order a textbook gives them: objects, positions, then measures.

import { printTerm } from '../../../../expression/print-term.js';
import {
  argument,
  argumentsOf,
  callsIn,
  isCall,
  nameTerm,
  pointsIn,
  sidesOf,
  type Term,
} from '../../../../expression/terms.js';
import { listed, withArticle } from '../../../../text/prose.js';
import { expandFact } from '../../language/expand.js';
import { ARCS, LINES } from '../../language/vocabulary.js';
import { hasDefinitions } from '../../language/words.js';
import type { Naming } from '../../types.js';
import { capitalised } from '../terms.js';
import { isRelation, sayFact, sayPair } from './facts.js';
import { kindOf, polygonWord, presented } from './naming.js';
import { sayExpression, sayObject } from './phrases.js';

const CLAUSES_PER_SENTENCE = 4;

/** `orders` gives the points of each straight line in order; with it a heap of facts about one line becomes one clause. */
export function describeFacts(naming: Naming, orders: string[][] = []): string[] {
  const { figure } = naming;
  const said = (facts: Term[]) => [...new Set(facts.map((fact) => sayFact(fact, naming)))];
  const shapes = figure.facts.filter((fact) => isCall(fact, 'shape'));
  const places = figure.facts.filter((fact) => isCall(fact, 'at'));
  const incidences = figure.facts.filter((fact) => isCall(fact, 'on', 'between'));
  const measures = figure.facts.filter((fact) => isRelation(fact) || isCall(fact, 'parallel', 'perpendicular'));
  const others = figure.facts.filter(
    (fact) => ![shapes, places, incidences, measures].some((group) => group.includes(fact)),
  );

  const [triangle, ...morePolygons] = figure.objects.filter((object) => isCall(object, 'polygon'));
  const opensInTriangle =
    triangle &&
    argumentsOf(triangle).length === 3 &&
    morePolygons.length === 0 &&
    !kindOf(figure, triangle) &&
    places.length === 0;
  const groups = [
    [...said(shapes), ...describeObjects(naming, opensInTriangle ? triangle : undefined)],
    describePlaces(places, naming),
    describeIncidences(incidences, naming, orders),
    figure.extension.wording?.join(said(others)) ?? said(others),
    said(measures),
    naming.withFigure ? describeShading(naming) : [],
  ];
  const sentences = groups.flatMap(inSentences);
  const [first, ...rest] = sentences;
  if (first === undefined) return opensInTriangle ? [presented(sayObject(triangle, naming), naming)] : [];
  const name = opensInTriangle ? sayObject(triangle, naming) : undefined;
  const opening =
    name && !first.includes(name)
      ? `in ${name}, `
      : hasDefinitions(figure) || places.length > 0 || !naming.withFigure
        ? ''
        : 'in the figure, ';
  return [opening + first, ...rest].map((sentence) => `${capitalised(sentence)}.`);
}

/** A clause that has a list of its own stands alone. */
function inSentences(clauses: string[]): string[] {
  const plain = clauses.filter((clause) => !clause.includes(' and '));
  const count = Math.ceil(plain.length / CLAUSES_PER_SENTENCE);
  const size = Math.ceil(plain.length / count);
  const joined = Array.from({ length: count }, (_, index) => listed(plain.slice(index * size, (index + 1) * size)));
  return [...clauses.filter((clause) => !plain.includes(clause)), ...joined];
}

/** What the objects themselves imply: that vertices go round a polygon, that a circle or arc has a center. */
function describeObjects(naming: Naming, introduced: Term | undefined): string[] {
  const { figure } = naming;
  const inFacts = new Set(figure.facts.flatMap(callsIn).map(printTerm));
  const polygons = figure.objects
    .filter(
      (object) =>
        isCall(object, 'polygon') &&
        object !== introduced &&
        !inFacts.has(printTerm(object)) &&
        !kindOf(figure, object),
    )
    .filter((object) => argumentsOf(object).length > 3 || figure.facts.every((fact) => !isCall(fact, 'at')))
    .map((object) => `${naming.points(object)} is ${withArticle(polygonWord(argumentsOf(object).length))}`);
  const calls = [...figure.objects, ...figure.facts, figure.ask].flatMap(callsIn);
  const circles = calls.filter(({ name }) => name === 'circle');
  const stated = (point: string, center: string) =>
    figure.facts
      .flatMap(expandFact)
      .some(
        (fact) =>
          isCall(fact, 'on') &&
          isCall(fact.args[1], 'circle') &&
          pointsIn(fact).slice(0, 2).join() === `${point},${center}`,
      );
  const rims = circles.filter((circle) => circle.args.length > 1 && !sayObject(circle, naming).includes('through'));
  const arcs = calls.filter(
    (term) =>
      ARCS.includes(term.name) &&
      pointsIn(term)
        .slice(1)
        .some((point) => !stated(point, pointsIn(term)[0] ?? '')),
  );
  return [
    ...new Set([
      ...polygons,
      ...rims.map((circle) => `${sayObject(circle, naming)} passes through ${naming.points(argument(circle, 1))}`),
      ...arcs.map((arc) => `${sayObject(arc, naming)} has center ${naming.points(argument(arc, 0))}`),
    ]),
  ];
}

function describePlaces(places: Term[], naming: Naming): string[] {
  if (places.length < 2) return places.map((fact) => sayFact(fact, naming));
  const points = places.map(
    (fact) => `${naming.points(argument(fact, 0))}${sayPair(argument(fact, 1), argument(fact, 2), naming)}`,
  );
  return [`the points ${listed(points)} lie in the coordinate plane`];
}

function describeIncidences(facts: Term[], naming: Naming, orders: string[][]): string[] {
  const clauses: string[] = [];
  let remaining = facts.flatMap(expandFact);
  for (const line of orders) {
    const along = remaining.filter(
      (fact) => isCall(argumentsOf(fact)[1], ...LINES) && pointsIn(fact).every((point) => line.includes(point)),
    );
    if (along.length < 2 || new Set(along.map((fact) => printTerm(argument(fact, 1)))).size < 2) continue;
    clauses.push(`${listed(line.map((point) => naming.points(nameTerm(point))))} lie on a line, in that order`);
    remaining = remaining.filter((fact) => !along.includes(fact));
  }
  for (const fact of remaining) {
    const extension = sayExtension(fact, naming);
    if (extension) clauses.push(extension);
    remaining = remaining.filter((other) => !extension || other !== fact);
  }
  const byObject = new Map<string, string[]>();
  for (const fact of remaining) {
    const object = sayObject(argument(fact, 1), naming);
    byObject.set(object, [...new Set([...(byObject.get(object) ?? []), naming.points(argument(fact, 0))])]);
  }
  const crossings = new Map<string, string[]>();
  for (const [object, [point = '', ...more]] of byObject) {
    if (more.length === 0) crossings.set(point, [...(crossings.get(point) ?? []), object]);
    else clauses.push(`${listed([point, ...more])} lie on ${object}`);
  }
  for (const [point, objects] of crossings) {
    const areSegments = objects.length > 1 && objects.every((object) => object.startsWith('segment '));
    clauses.push(
      areSegments
        ? `segments ${listed(objects.map((object) => object.slice('segment '.length)))} meet at ${point}`
        : `${point} lies on ${objects.join(' and on ')}`,
    );
  }
  return clauses;
}

/** A vertex between another and a point outside: `side BC is extended to D`. */
function sayExtension(fact: Term, naming: Naming): string | undefined {
  const [vertex = '', ...ends] = isCall(argumentsOf(fact)[1], 'segment') ? pointsIn(fact) : [];
  const polygons = naming.figure.objects.filter((object) => isCall(object, 'polygon')).map(pointsIn);
  const beyond = ends.filter((end) => !polygons.flat().includes(end));
  const start = ends.find((end) =>
    polygons.flatMap(sidesOf).some((side) => side.includes(end) && side.includes(vertex)),
  );
  if (!start || beyond.length !== 1) return undefined;
  const [from, through, to] = [start, vertex, ...beyond].map((point) => naming.points(nameTerm(point)));
  return `side ${from}${through} is extended to ${to}`;
}

function describeShading(naming: Naming): string[] {
  const { objects, facts, ask } = naming.figure;
  const regions = [...objects, ...facts, ask].flatMap(callsIn).filter(({ name }) => name === 'shaded');
  return [...new Set(regions.map((region) => `the shaded region is ${sayObject(argument(region, 0), naming)}`))];
}

export function askQuestion(naming: Naming): string {
  const { ask } = naming.figure;
  const yesOrNo = isCall(ask, 'is')
    ? `is it true that ${sayFact(argument(ask, 0), naming)}`
    : naming.figure.extension.wording?.say(ask, 'ask', naming);
  if (yesOrNo) return `${capitalised(yesOrNo)}?`;
  return `Find ${sayAsked(naming)}.`;
}

/** What is asked, as a noun phrase. */
export function sayAsked(naming: Naming): string {
  const { ask } = naming.figure;
  if (isCall(ask, 'point')) return `the coordinates of ${naming.points(ask)}`;
  const text = sayExpression(ask, naming);
  if (isCall(ask, 'length')) return `the length of ${text}`;
  if (isCall(ask, 'angle')) return `the measure of ${text}`;
  return /^(the|all|sin|cos|tan) |^[a-z]\(/.test(text) ? text : `the value of ${text}`;
}
