const used = `window document navigator performance setTimeout setInterval atob
  localStorage addEventListener location matchMedia self caches fetch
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
