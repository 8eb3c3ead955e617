import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv/", "static/vendor/"] },
  js.configs.recommended,
  {
    rules: { eqeqeq: ["error", "smart"], "no-var": "error", "prefer-const": "error" },
  },
  { files: ["static/**"], languageOptions: { globals: { ...globals.browser, htmx: "readonly" } } },
  { files: ["tests/**"], languageOptions: { globals: globals.nodeBuiltin } },
];
