import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/", "target/", "test-results/", "tests/fixtures/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["web/**"], ignores: ["web/sw.js"], languageOptions: { globals: globals.browser } },
  // Browsers that are too old for the app must still be able to parse the scripts that tell them so.
  { files: ["web/crash.js", "web/download.js", "web/first-screen.js"], languageOptions: { ecmaVersion: 2017 } },
  { files: ["web/sw.js"], languageOptions: { globals: globals.serviceworker } },
  {
    // Tests run in Node and send functions to the page.
    ignores: ["web/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    // Playwright reads a fixture's needs from its parameter pattern, even when there are none.
    rules: { "no-empty-pattern": ["error", { allowObjectPatternsAsParameters: true }] },
  },
];
