// The sizes at which a scene's solids are drawn, and where each stands.
import { type Body, bodyOf, type Sizes, type Stand } from './bodies.js';
import { isStackable } from './composite.js';
import type { MeasureName } from './measures.js';
import { type Scene, type Solid, symbolOn } from './scene.js';
import { FROM_ABOVE, oblique, type View } from './sight.js';
import type { SolidsModel } from './solve.js';

export interface Arrangement {
  view: View;
  placed: { solid: Solid; body: Body; isHollow: boolean }[];
  height: number;
}

/** Proportions for whatever the problem leaves open. */
const USUAL: Partial<Record<MeasureName, number>> = {
  radius: 1,
  height: 2.3,
  length: 3,
  width: 1.8,
  side: 2,
  base: 2.2,
  faceHeight: 1.7,
};
const SHARES: Partial<Record<MeasureName, MeasureName>> = { innerRadius: 'radius', topRadius: 'radius', top: 'base' };
/** A longer or flatter solid than this would leave no room for its labels. */
const GREATEST_RATIO = 3.2;
const GAP = 0.3;
const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

export function canDraw({ solids, composite }: Scene): boolean {
  if (solids.some(({ kind }) => kind.form === 'any' || (kind.share ?? 0) > 0.5)) return false;
  // Seen from the side, an uneven base is too flat to be labeled.
  if (solids.some(({ kind }) => kind.form === 'pyramid' && kind.measures.includes('faceHeight'))) return false;
  if (!composite) return solids.length <= 2;
  const [first, second, third] = composite.parts;
  if (!first || !second || !solids.every((solid) => composite.parts.includes(solid))) return false;
  if (composite.how === 'removed')
    return (
      !third &&
      first.kind.form === 'prism' &&
      isStackable(first) &&
      (isStackable(second) || second.kind.form === 'sphere')
    );
  return composite.parts.every(isStackable) && composite.parts.slice(1, -1).every(({ kind }) => kind.form === 'prism');
}

function sizesOf({ scene, values }: SolidsModel): Map<Solid, Sizes> {
  const known = (solid: Solid, name: MeasureName): number | undefined => values.get(solid.symbols.get(name) ?? '');
  const own = (solid: Solid): MeasureName[] => solid.kind.measures.filter((name) => USUAL[name]);
  const trueSize = (solid: Solid, name: MeasureName): number => {
    const [volume, area] = [known(solid, 'volume'), known(solid, 'baseArea') ?? known(solid, 'surfaceArea')];
    const scales = own(solid)
      .flatMap((each) => (known(solid, each) ?? Number.NaN) / (USUAL[each] ?? 1))
      .filter(Number.isFinite);
    return (
      known(solid, name) ??
      (USUAL[name] ?? 1) * (scales[0] ?? (volume ? Math.cbrt(volume) / 2 : Math.sqrt(area ?? 4) / 2))
    );
  };
  const across = ({ kind }: Solid, name: MeasureName): number =>
    name === 'radius' ? 2 : name === 'side' && kind.sides ? 1 / Math.sin(Math.PI / kind.sides) : 1;
  const shapes = scene.similar ? scene.similar.slice(0, 1) : scene.solids;
  const spans = shapes.flatMap((solid) => own(solid).map((name) => across(solid, name) * trueSize(solid, name)));
  const [least, most] = [Math.min(...spans), Math.max(...spans)];
  const squeeze = Math.min(1, Math.log(GREATEST_RATIO) / Math.log(most / least));
  const sizes = (solid: Solid, scale: number): Sizes => {
    const size = (name: MeasureName): number => {
      const whole = SHARES[name];
      if (whole)
        return size(whole) * clamp((known(solid, name) ?? Number.NaN) / trueSize(solid, whole) || 0.55, 0.4, 0.8);
      return (scale * ((across(solid, name) * trueSize(solid, name)) / most) ** squeeze) / across(solid, name);
    };
    return size;
  };
  const [model, copy] = scene.similar ?? [];
  return new Map(
    scene.solids.map((solid) => [
      solid,
      model && solid === copy ? sizes(model, clamp(values.get('k') ?? 1.5, 0.6, 1.7)) : sizes(solid, 1),
    ]),
  );
}

export function arrange(model: SolidsModel): Arrangement {
  const { solids, composite } = model.scene;
  const sizes = sizesOf(model);
  const isRound = solids.some(
    ({ kind }) =>
      kind.section === 'circle' ||
      (!kind.isLying && (kind.sides || (kind.form === 'pyramid' && !/square|rectangle/.test(kind.section)))),
  );

  const size = (solid: Solid, name: MeasureName): number => sizes.get(solid)?.(name) ?? 1;
  const heightOf = (solid: Solid): number => {
    const { form, noun } = solid.kind;
    return symbolOn(solid, 'height')
      ? size(solid, noun === 'cube' ? 'side' : 'height')
      : size(solid, 'radius') * (form === 'sphere' ? 2 : 1);
  };
  const [box] = solids;
  const hasDiagonals = box?.kind.form === 'prism' && !box.kind.isLying && (!!model.space || model.values.has('D'));
  // A box's long diagonal would lie along its receding edges if they had the slope of its front's diagonal.
  const slope = hasDiagonals ? heightOf(box) / size(box, box.kind.section === 'square' ? 'side' : 'length') : 2;
  const view = isRound ? FROM_ABOVE : slope < 0.85 ? oblique(0.34, 0.46) : oblique(0.5, hasDiagonals ? 0.24 : 0.3);
  const place = (solid: Solid, stand: Partial<Stand>, isHollow = false): Arrangement['placed'][number] => {
    const turnDegrees = isRound ? -(solid.kind.sides === 3 ? 44 : Math.min(24, 64 / (solid.kind.sides ?? 1))) : 0;
    return {
      solid,
      isHollow,
      body: bodyOf(solid.kind, (name) => size(solid, name), { origin: [0, 0, 0], up: 1, turnDegrees, ...stand }),
    };
  };
  const [first, second] = composite?.parts ?? solids;
  if (!first || !second) return { view, placed: solids.map((solid) => place(solid, {})), height: 0 };
  if (composite?.how === 'removed') {
    const top = heightOf(first) - (second.kind.form === 'sphere' ? (heightOf(first) - heightOf(second)) / 2 : 0);
    return { view, placed: [place(first, {}), place(second, { origin: [0, 0, top], up: -1 }, true)], height: 0 };
  }
  if (!composite) {
    const reach = (solid: Solid, way: number): number =>
      Math.max(
        ...place(solid, {}).body.curves.flatMap(({ at }) =>
          [0, 0.25, 0.75, 1].map((share) => way * view.project(at(share))[0]),
        ),
      );
    const apart = (reach(first, 1) + reach(second, -1)) * (1 + GAP) + GAP;
    return { view, placed: [place(first, {}), place(second, { origin: [apart, 0, 0] })], height: 0 };
  }
  let height = 0;
  const placed = composite.parts.map((part, index) => {
    const hangs = index === 0 && part.kind.form !== 'prism';
    height += heightOf(part);
    return place(part, { origin: [0, 0, hangs ? height : height - heightOf(part)], up: hangs ? -1 : 1 });
  });
  return { view, placed, height };
}
