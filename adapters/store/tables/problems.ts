export interface ProblemTables {
  /**
   * The maths problems that each bank has had, and those that runs are about to add. `holder` is an item's id, or a
   * slot's. `family` is a hash of the bank and the kind of problem, and is empty for one that code cannot read.
   */
  problems: { family: string; givens: string; holder: string };
}
