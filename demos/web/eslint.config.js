const js = require("@eslint/js");
const globals = require("globals");

module.exports = [
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, createBlent: "readonly" } },
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      // Text from a link must stay text.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
  { ignores: ["**/site/*"], languageOptions: { globals: globals.node } },
];
