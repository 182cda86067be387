// The package's entry: a typed client for the API. It needs `fetch` and nothing else.

import type { Source } from '../schemas/sources.js';
import type { ServerStatus } from '../schemas/status.js';
import type { Workers } from '../schemas/workers.js';
import { type ExportCalls, exportCalls } from './exports.js';
import { type ClientOptions, Http, path } from './http.js';
import { type ImportCalls, importCalls } from './imports.js';
import { type ItemModelCalls, itemModelCalls } from './item-models.js';
import { type ItemCalls, itemCalls } from './items.js';
import { type ResponseCalls, responseCalls } from './responses.js';
import { type RunCalls, runCalls } from './runs.js';
import { type ScheduleCalls, scheduleCalls } from './schedules.js';
import { type TestCalls, testCalls } from './tests.js';
import { type FileToSend, formOf } from './upload.js';
import { type WebhookCalls, webhookCalls } from './webhooks.js';

export type { Changes } from '../domain/items/decision.js';
export type { Bank, BankDetail, BankPage } from '../schemas/banks.js';
export type { PageQuery, ProblemDocument, Role } from '../schemas/common.js';
export type { ExportOptions, ExportReport, PastExports } from '../schemas/exports.js';
export type { ImportChoices, ImportReport } from '../schemas/imports.js';
export type {
  ItemModelCheck,
  ItemModelDetail,
  ItemModelList,
  ItemModelQuery,
  ItemModelSample,
  ItemModelSummary,
} from '../schemas/item-models.js';
export type {
  Item,
  ItemDecision,
  ItemDetail,
  ItemPage,
  ItemQuery,
  ItemTrail,
  ItemVersion,
  ListedItem,
} from '../schemas/items.js';
export type { BankSources, Deletion, DeletionChoices, Moved, Pruned } from '../schemas/keeping.js';
export type { Caps, Estimate, NewRun, Resumption, Retry } from '../schemas/new-run.js';
export type {
  HeldChange,
  HoldAnswer,
  HoldPage,
  NewPassage,
  NewPassagePage,
  NewPassageQuery,
  PassageAnswers,
} from '../schemas/night-decisions.js';
export type {
  NightChange,
  NightChangePage,
  NightChangeQuery,
  NightPage,
  NightReport,
} from '../schemas/nights.js';
export type {
  Calibration,
  CalibrationQuery,
  ResponseFile,
  ResponseOptions,
  ResponseReport,
} from '../schemas/responses.js';
export type { NewDecision, NewReview, Review } from '../schemas/reviews.js';
export type {
  Run,
  RunEvent,
  RunPage,
  RunQuery,
  RunReport,
  Slot,
  SlotPage,
  Step,
  StepPage,
} from '../schemas/runs.js';
export type { Blueprint, Schedule, SchedulePage, TriggeredNight } from '../schemas/schedules.js';
export type { BankTags, Tagged, Tagging } from '../schemas/tags.js';
export type {
  NewTest,
  SubstituteQuery,
  Substitutes,
  Test,
  TestFill,
  TestList,
  TestQuestion,
  UnmetBlueprint,
} from '../schemas/tests.js';
export type { NewWebhook, Webhook, WebhookTrial, WebhookWithSecret } from '../schemas/webhooks.js';
export { ApiError, ConnectionError } from './error.js';
export type { FollowOptions } from './events.js';
export type { ClientOptions, FileToSend, ServerStatus, Source, Workers };

export interface Client extends ItemCalls, ScheduleCalls {
  status(): Promise<ServerStatus>;
  workers(): Promise<Workers>;
  sources: { upload(files: FileToSend[]): Promise<Source[]> };
  itemModels: ItemModelCalls;
  runs: RunCalls;
  tests: TestCalls;
  exports: ExportCalls;
  imports: ImportCalls;
  responses: ResponseCalls;
  webhooks: WebhookCalls;
  figures: { get(id: string): Promise<Blob> };
}

export function createClient(options: ClientOptions): Client {
  const http = new Http(options);
  return {
    status: () => http.json('GET', '/status'),
    workers: () => http.json('GET', '/workers'),
    figures: { get: async (id) => (await http.send('GET', path`/figures/${id}`)).blob() },
    sources: {
      upload: async (file) =>
        (await http.json<{ sources: Source[] }>('POST', '/sources', { body: formOf({ file }) })).sources,
    },
    itemModels: itemModelCalls(http),
    runs: runCalls(http),
    tests: testCalls(http),
    exports: exportCalls(http),
    imports: importCalls(http),
    responses: responseCalls(http),
    webhooks: webhookCalls(http),
    ...itemCalls(http),
    ...scheduleCalls(http),
  };
}
