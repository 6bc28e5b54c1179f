import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build/", ".venv/", ".cache/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["generator/rulebinder/{website,play}/**"], languageOptions: { globals: globals.browser } },
  { files: ["generator/rulebinder/website/offline/**"], languageOptions: { globals: globals.serviceworker } },
  { files: ["examples/**", "tests/**"], languageOptions: { globals: globals.node } },
];
