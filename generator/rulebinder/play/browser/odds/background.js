/** Asks a worker for odds. A new question ends the work on the one before. */

import { _, language } from "../logic/language.js";

/** @import {Rules} from "../logic/types.js" */

const FAILURE = _("The odds could not be worked out. Reload the page to try again.");

/** Only the last question is answered. @type {(rules: Rules) => (question: object, onAnswer: (answer: any) => void) => void} */
export const background = ({ module, calculator }) => {
  /** @type {Worker | undefined} */
  let worker;
  let last = { question: "", answer: /** @type {object | undefined} */ (undefined) };
  /** @type {(answer: any) => void} */
  let tell;

  return (question, onAnswer) => {
    tell = onAnswer;
    if (JSON.stringify(question) === last.question) return last.answer && tell(last.answer);
    if (!worker || !last.answer) {
      worker?.terminate();
      worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    }
    const asked = (last = { question: JSON.stringify(question), answer: undefined });
    worker.onmessage = ({ data }) => asked === last && tell((last.answer = data));
    worker.onerror = () => tell({ outputs: {}, failure: FAILURE });
    worker.postMessage({ module, name: calculator.name, language: language(), ...question });
  };
};
