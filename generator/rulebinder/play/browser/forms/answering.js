/** What a plain calculator and a builder share: a form whose answer follows it as it is typed. */

import { all, one } from "../dom.js";
import { attempt } from "../logic/answer.js";
import { inputFacts, outputFacts, remarks } from "./transcript.js";

/** @import {Texts} from "../logic/types.js" */
/** @import {Form} from "./form.js" */

/** @param {Form} form */
export const answering = (form) => {
  const { section, rules } = form;
  // The answer is held in view only once there is enough of the form above it.
  const watcher = new IntersectionObserver(
    (seen) => section.classList.toggle("rb-away", !seen.at(-1)?.isIntersecting),
    {
      rootMargin: "0px 0px -170px",
    },
  );
  watcher.observe(one(".rb-inputs", section));

  return {
    /** @param {boolean} isAnnounced */
    update(isAnnounced) {
      const tried = attempt(rules, form.read());
      form.show(tried);
      for (const action of all("[data-do=copy], [data-do=start]", section)) action.disabled = !tried.answer;
      if (isAnnounced) {
        const outputs = outputFacts(section).map(({ label, shown }) => `${label} ${shown}`);
        form.announce(tried.answer ? [...outputs, ...tried.answer.warnings].join(" · ") : tried.problem);
      }
      return tried;
    },
    /** @type {(title: string, format: string) => void} */
    copy: (title, format) =>
      form.copyText(title, [inputFacts(form), outputFacts(section), ...remarks(section)], format),
    /** The inputs that an address must hold: all but those that every reader's form starts with. @returns {Texts} */
    distinctTexts() {
      const distinct = form.fields.filter(
        ({ input, box, read }) => read() !== rules.start[input.name] || input.required || box.dataset.remember,
      );
      return Object.fromEntries(distinct.map(({ input, read }) => [input.name, read()]));
    },
  };
};
