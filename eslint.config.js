import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["src/letterloom/browser/bundle"] },
  js.configs.recommended,
  { files: ["tools/*.js"], languageOptions: { globals: globals.node } },
  {
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-eval": "error",
      // Titles and words come from links and files, so nothing may turn text into markup.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
        { object: "document", property: "write" },
      ],
      "no-restricted-syntax": [
        "error",
        {
          selector: "MemberExpression[property.name=/^(aria[A-Z]|role$)/]",
          message: "Firefox has these properties only from 119. Use setAttribute.",
        },
      ],
    },
  },
];
