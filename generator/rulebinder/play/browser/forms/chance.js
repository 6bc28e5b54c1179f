/** All that a form with dice adds. One with none does not fetch it. */

import { one } from "../dom.js";
import { showOdds } from "../odds/charts.js";
import { showOutputs } from "./result.js";
import { bindRolls } from "./rolls.js";

/** @import {Odds, Rules} from "../logic/types.js" */
/** @import {Answer, Attempt} from "../logic/answer.js" */
/** @import {Field} from "./fields.js" */

/** @param {HTMLElement} section @param {Rules} rules @param {Field[]} fields @param {Parameters<typeof bindRolls>[2]} form */
export const bindChance = (section, rules, fields, form) => {
  const own = fields.filter(({ input }) => rules.needs.has(input.name));
  const rolls = bindRolls(rules, own, form);
  const fold = one(".rb-trend", section);
  /** @type {Answer | undefined} */
  let latest;
  /** @type {Promise<(question: object, onAnswer: (odds: Odds) => void) => void> | undefined} */
  let asker;
  /** @type {Promise<(answer?: Answer) => void> | undefined} */
  let trend;

  /** @param {Answer} answer */
  const finishOdds = async (answer) => {
    asker ??= import("../odds/background.js").then(({ background }) => background(rules));
    (await asker)({ values: answer.odds.putOff }, (odds) => {
      if (answer !== latest) return;
      showOutputs(section, rules, { ...answer, odds });
      showOdds(section, rules, { ...answer, odds });
    });
  };

  const showTrend = async () => {
    if (!fold?.open) return;
    trend ??= import("../odds/trend.js").then(({ trendDrawer }) => trendDrawer(fold, rules));
    (await trend)(latest);
  };
  for (const event of ["toggle", "change"]) fold?.addEventListener(event, showTrend);

  return {
    ...rolls,
    /** @param {Attempt} tried */
    show(tried) {
      latest = tried.answer;
      rolls.show(tried);
      showOdds(section, rules, latest);
      if (latest?.odds.putOff) finishOdds(latest);
      showTrend();
    },
  };
};
