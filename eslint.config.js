import js from "@eslint/js";
import globals from "globals";

const MARKUP = ["innerHTML", "outerHTML", "insertAdjacentHTML"];
const NETWORK = ["fetch", "WebSocket", "XMLHttpRequest", "EventSource"];

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...MARKUP.map((property) => ({ property, message: "Build elements with h(), so that text stays text." })),
      ],
      "no-restricted-globals": [
        "error",
        ...NETWORK.map((name) => ({ name, message: "Only shell/host.js knows who answers the page." })),
      ],
    },
  },
  { files: ["**/shell/host.js"], rules: { "no-restricted-globals": "off" } },
];
