// Every rule that ESLint recommends, but for undefined names: TypeScript knows the browser's, and reports those.
import { createRequire } from "node:module";

const require = createRequire(`${process.env.CONDA_PREFIX}/lib/node_modules/eslint/`);
const { builtinRules } = require("eslint/use-at-your-own-risk");
const recommended = [...builtinRules].filter(([, rule]) => rule.meta.docs.recommended).map(([name]) => [name, "error"]);

export default [
  {
    rules: {
      ...Object.fromEntries(recommended),
      "no-undef": "off",
      eqeqeq: "error",
      "max-len": ["error", 120],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
];
