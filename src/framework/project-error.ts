import { describeProblem, type Problem, Refusal } from '../graph/problems.js';

/** A project or a level has errors, and so cannot be played. */
export class ProjectError extends Refusal {
  override readonly name: string = 'ProjectError';

  constructor(
    /** All that was found, warnings included. */
    readonly problems: readonly Problem[],
  ) {
    super(
      problems
        .filter(({ kind }) => kind === 'error')
        .map(describeProblem)
        .join('\n'),
    );
  }
}
