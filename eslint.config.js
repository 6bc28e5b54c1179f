import css from "@eslint/css";
import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import esX from "eslint-plugin-es-x";
import { defineConfig } from "eslint/config";
import globals from "globals";

// Arrays have methods of the same names, so these rules may not guess. TypeScript finds the rest.
const iteratorMethodsOfKnownIterators = Object.fromEntries(
  Object.keys(esX.rules)
    .filter((name) => name.startsWith("no-iterator-prototype-"))
    .map((name) => [`es-x/${name}`, ["error", { aggressive: false }]]),
);

// The site must work in Safari 16.0, which package.json names for the check of the browser's interfaces.
const scriptsForSafari16 = {
  files: ["generator/**/*.js"],
  extends: [compat.configs["flat/recommended"], esX.configs["flat/restrict-to-es2022"]],
  settings: { "es-x": { aggressive: true } },
  rules: {
    ...iteratorMethodsOfKnownIterators,
    // These two are older than ES2022, but came with Safari 16.4.
    "es-x/no-class-static-block": "error",
    "es-x/no-regexp-lookbehind-assertions": "error",
    // What `compat` misses: mostly methods of elements, since it cannot tell that a value is one.
    "no-restricted-properties": [
      "error",
      ...[
        "canParse",
        "checkVisibility",
        "showPopover",
        "togglePopover",
        "startViewTransition",
        "setHTMLUnsafe",
        "moveBefore",
      ].map((property) => ({ property, message: "Safari 16.0 lacks it." })),
    ],
  },
};

// What every browser had by the end of 2022, with the differences that Safari 16.0 makes to that list.
const stylesForSafari16 = {
  files: ["generator/**/*.css"],
  plugins: { css },
  language: "css/css",
  rules: {
    "css/use-baseline": [
      "error",
      {
        available: 2022,
        // Safari 16.0 has these, though another browser came later or has a flaw.
        allowAtRules: ["container"],
        allowFunctions: ["fit-content"],
        allowSelectors: ["has"],
        allowUnits: ["cqw", "cqi"],
        allowProperties: [
          ...[
            "accent-color",
            "container",
            "container-name",
            "container-type",
            "mask-image",
            "outline",
            "overscroll-behavior",
          ],
          "forced-color-adjust", // Safari forces no colours, so it has no need of this
        ],
        allowPropertyValues: {
          "grid-template-columns": ["subgrid"],
          "break-after": ["avoid"], // a hint for print, which does no harm where it is ignored
          "break-before": ["avoid"],
        },
      },
    ],
    "no-restricted-syntax": [
      "error",
      { selector: "Rule > Block > :matches(Rule, Atrule)", message: "Nesting needs Safari 16.5: write it flat." },
      {
        // `use-baseline` does not look inside a variable.
        selector: "Declaration[property=/^--/] > Raw[value=/(light-dark|color-mix)\\(/]",
        message: "Safari 16.0 lacks this function.",
      },
      { selector: "Atrule[name=media] FeatureRange", message: "A range needs Safari 16.4: use min- or max-." },
      {
        selector: "Declaration[property=text-decoration] > Value > :nth-child(2)",
        message: "Safari takes only the line in this shorthand: use the longhands.",
      },
    ],
  },
};

export default defineConfig([
  { ignores: ["build/", ".venv/", ".cache/"] },
  {
    files: ["**/*.js"],
    extends: [js.configs.recommended],
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  { files: ["generator/rulebinder/{website,play}/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["generator/rulebinder/website/offline/*.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["examples/**/*.js", "tests/**/*.js"], languageOptions: { globals: globals.node } },
  scriptsForSafari16,
  stylesForSafari16,
]);
