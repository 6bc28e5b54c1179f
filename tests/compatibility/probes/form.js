// What a calculator's form holds, by the names of its controls and outputs. It runs in the page.
(form) => {
  const held = { inputs: {}, outputs: {} };
  for (const output of form.querySelectorAll("output[name][data-value]")) {
    held.outputs[output.name] = output.dataset.value;
  }
  const controls = [...form.querySelectorAll("input[name], select[name], textarea[name]")];
  for (const name of new Set(controls.map((control) => control.name))) {
    const named = controls.filter((control) => control.name === name);
    const isSwitch = named.length === 1 && named[0].type === "checkbox" && named[0].value === "true";
    const chosen = named.filter((control) => control.checked || !["checkbox", "radio"].includes(control.type));
    held.inputs[name] = isSwitch ? `${named[0].checked}` : chosen.map((control) => control.value).join();
  }
  return held;
};
