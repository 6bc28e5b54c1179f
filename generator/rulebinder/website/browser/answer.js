/** Works out a form's answer. Dice are never rolled behind the reader's back: what depends on them stays open. */

/** @typedef {import("../../runtimes/js/types.js").Calculator} Calculator */
/** @typedef {NonNullable<ReturnType<typeof solve>>} Answer */

/**
 * Throws the calculator's errors.
 * @param {Calculator} calculator
 * @param {Record<string, unknown>} values Inputs, and the rolls that were typed.
 * @param {(roll: string) => boolean} isShown
 * @param {Map<string, string[]>} needs The rolls that each value depends on.
 */
export const solve = (calculator, values, isShown, needs) => {
  const inputs = Object.fromEntries(Object.entries(values).filter(([name]) => !needs.has(name)));
  const dice = calculator.dice(inputs);
  /** @type {string[]} */
  const open = [];
  for (const [name, { low, high }] of Object.entries(dice)) {
    if (!isShown(name) || low === high) inputs[name] = low;
    else if (!Object.hasOwn(values, name)) open.push(name);
  }

  // With dice still to roll, try low, middling and high ones: a gap or a warning may be for some totals only.
  /** @type {ReturnType<Calculator["run"]>[]} */
  const results = [];
  let failure;
  for (const luck of open.length ? [0, 0.5, 0.9999] : [0]) {
    try {
      results.push(calculator.run({ ...inputs, ...values }, () => luck));
    } catch (error) {
      failure = error;
    }
  }
  const [result] = results;
  if (!result) throw failure;

  /** @type {ReturnType<Calculator["odds"]> | Error} */
  let odds = {};
  try {
    if (needs.size) odds = calculator.odds(inputs);
  } catch (error) {
    odds = /** @type {Error} */ (error);
  }
  /** @param {string} name */
  const isSettled = (name) => !needs.get(name)?.some((roll) => open.includes(roll));

  return {
    result,
    dice,
    odds,
    plain: result.to_dict(),
    /** @param {string} name */
    isKnown: (name) => isSettled(name) || (!(odds instanceof Error) && Object.keys(odds[name] ?? {}).length === 1),
    /** Whether it depends on dice that are in play. @param {string} name */
    isRolled: (name) => needs.get(name)?.some(isShown),
    steps: result.steps.filter(({ name }) => isSettled(name) && (!Object.hasOwn(dice, name) || isShown(name))),
    warnings: result.warnings.filter((warning) => results.every((other) => other.warnings.includes(warning))),
    notes: result.notes.filter(({ text }) => results.every((other) => other.notes.some((note) => note.text === text))),
  };
};
