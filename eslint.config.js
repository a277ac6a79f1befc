import js from "@eslint/js";
import globals from "globals";

const without = (...folders) => ({
  "no-restricted-imports": ["error", { patterns: folders.map((folder) => `../${folder}/*`) }],
});

export default [
  { ignores: [".venv/", "build/", "dist/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" },
  },
  { files: ["tests/**", "*.js"], languageOptions: { globals: globals.node } },
  // Pages wire these together; none of them knows the others' insides.
  { files: ["frontend/static/js/board/**"], rules: without("net", "table", "ui", "pages") },
  { files: ["frontend/static/js/play/**"], rules: without("net", "board", "table", "ui", "pages") },
  { files: ["frontend/static/js/net/**"], rules: without("board", "play", "table", "ui", "pages") },
];
