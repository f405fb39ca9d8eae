declare module '*?download' {
  const download: { url: string; bytes: number };
  export default download;
}
