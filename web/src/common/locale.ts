// uPlot throws as it loads if the browser's language is no language, as on Linux with the C locale. Import this first.
try {
  Intl.getCanonicalLocales(navigator.language);
} catch {
  Object.defineProperty(navigator, "language", { value: "en" });
}
