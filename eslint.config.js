import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

export default defineConfig(
  { ignores: [".tools", "dist", "target", "test-results"] },
  js.configs.recommended,
  typescript.configs.recommended,
  { files: ["pack/src/boot.js"], languageOptions: { globals: { ...globals.browser, wasm_bindgen: "readonly" } } },
);
