// What operators can be told. A notice holds ids, counts and causes, and never a question or a source's text.

export const NOTICE_TYPES = ['run.ended', 'run.paused', 'night.ended', 'night.held'] as const;
export type NoticeType = (typeof NOTICE_TYPES)[number];

/** `queued`: Temporal has a workflow for it. */
export const DELIVERY_STATES = ['waiting', 'queued', 'delivered', 'failed'] as const;
export type DeliveryState = (typeof DELIVERY_STATES)[number];
