/** A sentence in pieces, so that a view can set code in its own face. */
export type Sentence = { text: string; isCode: boolean }[];

export const words = (text: string): Sentence => [{ text, isCode: false }];
export const code = (text: string): Sentence => [{ text, isCode: true }];

export function say(texts: TemplateStringsArray, ...parts: (Sentence | string)[]): Sentence {
  return texts
    .flatMap((text, index) => {
      const part = parts[index] ?? '';
      return [...words(text), ...(typeof part === 'string' ? words(part) : part)];
    })
    .filter(({ text }) => text !== '');
}

export function plainText(sentence: Sentence): string {
  return sentence.map(({ text }) => text).join('');
}
