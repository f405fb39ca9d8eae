// The published types of these are for markdown-it's CommonJS build, or do not exist.
declare module 'markdown-it-container' {
  const plugin: import('markdown-it').PluginWithParams;
  export default plugin;
}
declare module 'markdown-it-footnote' {
  const plugin: import('markdown-it').PluginSimple;
  export default plugin;
}
declare module 'markdown-it-obsidian-callouts' {
  const plugin: import('markdown-it').PluginSimple;
  export default plugin;
}
