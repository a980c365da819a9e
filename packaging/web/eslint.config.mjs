const used = `window document navigator performance setTimeout setInterval atob
  localStorage addEventListener
  AudioNode Blob DecompressionStream Response quarterbox`;

export default [
  {
    files: ["**/*.js"],
    languageOptions: {
      sourceType: "script",
      globals: Object.fromEntries(used.split(/\s+/).map((name) => [name, "readonly"])),
    },
    rules: { eqeqeq: "error", "no-undef": "error", "no-unused-vars": "error", "prefer-const": "error" },
  },
];
