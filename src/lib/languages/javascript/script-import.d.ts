// The bundler turns such an import into the text of a script; see src/tools/bundle.js.
declare module '*?script' {
  const script: string;
  export default script;
}
