// What the sandbox service accepts and answers. It is the only module that the service shares with the rest.
import { z } from 'zod';

const pixel = z.tuple([z.number(), z.number()]);
/** Left, top, right, bottom. */
const box = z.tuple([z.number(), z.number(), z.number(), z.number()]);

/** What was really drawn, in pixels of the returned PNG with y pointing down. Invisible or white shapes are omitted. */
export const sceneSchema = z.object({
  width: z.number(),
  height: z.number(),
  axes: z.array(
    z.object({
      box,
      /** Data values at the box's left and right edges. */
      xLimits: z.tuple([z.number(), z.number()]),
      /** Data values at the box's bottom and top edges. */
      yLimits: z.tuple([z.number(), z.number()]),
      /** False for logarithmic, polar and 3D axes. */
      linear: z.boolean(),
      /** A spine or tick labels show. */
      axisVisible: z.boolean(),
      grid: z.boolean(),
    }),
  ),
  /** Lines, arcs and patch outlines as unclipped polylines, one for each unbroken piece. No grid lines or spines. */
  strokes: z.array(
    z.object({
      points: z.array(pixel),
      /** The last point repeats the first. */
      closed: z.boolean(),
      filled: z.boolean(),
      dashed: z.boolean(),
      /** Zero for a fill with no outline. */
      widthPx: z.number(),
    }),
  ),
  markers: z.array(z.object({ at: pixel, open: z.boolean() })),
  /** A box holds the text's ink, without padding, background or arrow. */
  texts: z.array(z.object({ text: z.string(), box, role: z.enum(['label', 'tick', 'axis', 'title', 'legend']) })),
});
export type Scene = z.infer<typeof sceneSchema>;

export const renderRequestSchema = z.object({
  code: z.string(),
});
export type RenderRequest = z.infer<typeof renderRequestSchema>;

export const renderErrorSchema = z.object({
  kind: z.enum(['syntax', 'exception', 'timeout', 'memory', 'no-figure', 'output-limit', 'refused']),
  message: z.string(),
});

export const renderResultSchema = z.discriminatedUnion('ok', [
  z.object({ ok: z.literal(true), png: z.string(), scene: sceneSchema }),
  z.object({ ok: z.literal(false), error: renderErrorSchema }),
]);
export type RenderResult = z.infer<typeof renderResultSchema>;

/** The answer to `GET /isolation`: whether it runs code, and if not, why. */
export const isolationSchema = z.object({ isolated: z.boolean(), reason: z.string().optional() });
export type Isolation = z.infer<typeof isolationSchema>;
