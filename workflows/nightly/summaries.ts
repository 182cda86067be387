export const NIGHTLY_SUMMARIES: Record<string, string> = {
  openNight: "Begin the night's report",
  surveyor: "Read the sources and hold the bank's items against them",
  previewNight: 'Read the sources and report what a night would do, with no model call',
  commissioner: 'Open a run for the checks in doubt, or for the items that the bank lacks',
  nightEvaluator: 'Answer a kept question from its changed passage, without its key',
  recordFailedCheck: 'Record why a question could not be checked',
  closeStage: "Close one of the night's runs",
  commitNight: 'Commit the diff and its report in one transaction',
  abandonNight: 'End the night with the bank as it was',
};
