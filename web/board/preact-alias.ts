/** The source is written against React. Builds that bring their own renderer take this far smaller one. */
export const PREACT = {
  "react-dom/client": "preact/compat/client",
  "react-dom": "preact/compat",
  react: "preact/compat",
};
