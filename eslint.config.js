import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv/", "site/", "tests/data/"] },
  js.configs.recommended,
  { files: ["vga/browser/*.js", "programs/site/page/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["programs/site/workers/*.js"], languageOptions: { globals: globals.worker } },
  { files: ["programs/site/root/*.js"], languageOptions: { globals: globals.serviceworker } },
];
