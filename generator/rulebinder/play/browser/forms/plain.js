/** A calculator that keeps no sheets. What the reader chooses is kept in the page's address, and nothing else is. */

import { all, onAction } from "../dom.js";
import { pick } from "../logic/values.js";
import { editAddress, fromAddress, withInputs } from "./address.js";
import { answering } from "./answering.js";
import { bindPresets } from "./presets.js";
import { remembering } from "./remembering.js";

/** @import {Texts} from "../logic/types.js" */
/** @import {Form} from "./form.js" */

/** @param {Form} form */
export const startPlain = (form) => {
  const { section, rules } = form;
  const view = answering(form);
  const linked = fromAddress(section.id, Object.keys(rules.specs));
  /** The inputs whose values the reader, or a link, chose. */
  const chosen = new Set(Object.keys(linked));

  /** @param {string} [hash] */
  const keepAddress = (hash) =>
    editAddress(section.id, (url) => {
      const names = Object.keys(rules.specs).filter((name) => chosen.has(name));
      url.hash = hash ?? url.hash;
      return withInputs(url, section.id, pick(view.distinctTexts(), names));
    });

  /** @param {string[]} names */
  const choose = (names) => {
    for (const name of names) chosen.add(name);
    forgetPreset();
    view.update(true);
    keepAddress(section.id);
  };

  /** @type {(base: Texts, texts: Texts) => void} */
  const startOver = (base, texts) => {
    chosen.clear();
    form.write({ ...base, ...texts });
    choose(Object.keys(texts));
  };

  const memory = remembering(form.fields, (texts) => {
    for (const name of Object.keys(texts)) chosen.delete(name);
    form.write(texts);
    view.update(false);
    keepAddress();
  });

  const forgetPreset = bindPresets(section, ({ texts, isExample }) => {
    // An example's answer rests on the defaults that it leaves out, remembered inputs' among them.
    if (isExample) return startOver(rules.start, { ...pick(rules.start, Object.keys(memory.recall())), ...texts });
    for (const name of Object.keys(rules.calculator.rolls)) form.field(name)?.write("");
    form.write(texts);
    choose(Object.keys(texts));
  });

  form.onEdit = (name) => {
    memory.keep(name);
    choose([name]);
  };
  onAction(section, {
    roll: (only) => choose(form.roll(only)),
    reset: () => startOver(rules.start, pick(rules.start, Object.keys(memory.recall()))),
    copy: (format) => view.copy(rules.calculator.title, format),
    share: () => form.copyLink(view.distinctTexts()),
  });
  // Back may lead to an address of this page that has older inputs.
  window.addEventListener("popstate", () => keepAddress());

  // On a slow line the reader may have typed before this script came.
  const typedEarly = all("[type=text][name]", section).filter((box) => box.value !== box.defaultValue);
  const early = Object.fromEntries(typedEarly.map(({ name, value }) => [name, value]));
  form.write({ ...memory.recall(), ...linked, ...early });
  if (typedEarly.length) choose(Object.keys(early));
  else view.update(false);
};
