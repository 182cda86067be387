// Every kind of statement. Where two rules read the same words, the earlier one has them.
import { moreStatements } from '../gaps.js';
import { either, type Phrase, words } from '../phrase.js';
import { ANGLE_STATEMENTS } from './angles.js';
import { EQUALITIES } from './equalities.js';
import { LINE_STATEMENTS } from './lines.js';
import { LONE_ANGLE_STATEMENTS } from './lone-angles.js';
import { POINT_STATEMENTS } from './points.js';
import { INSTRUCTIONS, QUESTIONS } from './questions.js';
import { SETTINGS, SHAPE_STATEMENTS } from './shapes.js';
import { STORY_STATEMENTS } from './stories.js';

/** Pointing at a picture is harmless: what the words alone determine, no picture can change. */
const pictureReference = words(
  `([as] shown [in the (figure|diagram|picture)] [above|below]|(in|from|refer to|consider|use) the [following|given|
    adjacent] (figure|diagram|picture) [shown] [above|below]|
  in the (coordinate plane|xy-plane|plane)|on (the|a) coordinate (plane|grid))`,
);

/** A statement that the next may follow with nothing between them. */
export const opening: Phrase<unknown> = either<unknown>(pictureReference, ...SETTINGS);

/** A statement that may follow the one before with nothing between them. */
export const closing: Phrase<unknown> = either<unknown>(pictureReference, ...INSTRUCTIONS, ...SETTINGS.slice(0, 1));

export const statement: Phrase<unknown> = either<unknown>(
  ...STORY_STATEMENTS,
  ...QUESTIONS,
  moreStatements,
  ...LONE_ANGLE_STATEMENTS,
  ...POINT_STATEMENTS,
  ...LINE_STATEMENTS,
  ...ANGLE_STATEMENTS,
  ...SHAPE_STATEMENTS,
  ...EQUALITIES,
);
