import * as v from 'valibot';

export interface Mistake {
  /** A path within the board, such as `fields.0.label`. */
  field: string;
  /** A whole sentence, which begins with the field's name. */
  message: string;
}

/** `problem` completes the sentence. */
export const mistake = (field: string, problem: string): Mistake => ({ field, message: `${field} ${problem}.` });

export function mistakesIn(issues: v.BaseIssue<unknown>[]): Mistake[] {
  return issues.map((issue) => mistake(v.getDotPath(issue) ?? 'The whole', issue.message));
}

/** What keeps a board from being used. */
export class BoardMistakes extends Error {
  readonly mistakes: Mistake[];

  constructor(mistakes: Mistake[]) {
    super(mistakes.map(({ message }) => message).join(' '));
    this.mistakes = mistakes;
  }
}
