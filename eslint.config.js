import js from "@eslint/js";
import globals from "globals";

/** The client's folders, lowest first. A folder may import only from those before it. */
const FOLDERS = [
  "common",
  "words",
  "engine",
  "board",
  "live",
  "players",
  "fair_play",
  "deals",
  "rankings",
  "ratings",
  "daily",
  "inbox",
  "friends",
  "races",
  "tournaments",
  "clubs",
  "home",
  "gallery",
  "hints",
  "analysis",
  "offline",
  "play",
  "replays",
  "puzzles",
  "tutorial",
];

/** These folders work without a page, so they may use only this much of `common`. */
const ALLOWED_FROM_COMMON = {
  words: ["language.js"],
  engine: ["format.js", "language.js"],
  board: ["language.js"],
};

const SENTENCE = "/^[A-Z][a-z]* [a-z]+/";
const MARKED =
  "CallExpression[callee.name=/^(_|[np]gettext)$/] *, NewExpression[callee.name=Error] *";
const UNMARKED_TEXT = [`Literal[value=${SENTENCE}]`, `TemplateElement[value.raw=${SENTENCE}]`].map(
  (text) => ({
    selector: `${text}:not(${MARKED})`,
    message: "Mark this text for translation. See docs/languages.md.",
  }),
);

function importRule(folder, index) {
  const patterns = [
    {
      regex: `^(\\.\\./)+(?!\\.\\./|(${FOLDERS.slice(0, index).join("|")})/|site\\.js$)`,
      message: `${folder}/ may import only from the folders before it in eslint.config.js.`,
    },
  ];
  if (index <= FOLDERS.indexOf("rankings")) {
    patterns.push({ group: ["../site.js"], message: "site.js imports this folder." });
  }
  if (folder in ALLOWED_FROM_COMMON) {
    patterns.push({
      group: ["../common/*", ...ALLOWED_FROM_COMMON[folder].map((name) => `!../common/${name}`)],
      message: `${folder}/ must not depend on the page or the network.`,
    });
  }
  return {
    files: [`frontend/static/js/${folder}/**`],
    rules: { "no-restricted-imports": ["error", { patterns }] },
  };
}

export default [
  { ignores: [".venv/", "build/", "dist/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["tests/**", "*.js"], languageOptions: { globals: globals.node } },
  {
    files: ["frontend/**"],
    ignores: ["frontend/static/js/engine/**"],
    languageOptions: { globals: globals.browser },
  },
  // The engine is tested under Node, so it has no `document` or `window`.
  {
    files: ["frontend/static/js/engine/**"],
    languageOptions: { globals: globals["shared-node-browser"] },
  },
  { files: ["frontend/**"], rules: { "no-restricted-syntax": ["error", ...UNMARKED_TEXT] } },
  ...FOLDERS.map(importRule),
];
