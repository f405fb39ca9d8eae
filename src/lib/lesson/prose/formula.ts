import katex from 'katex';
import { lessonLimits } from '../limits';
import type { Report } from '../problem';
import { escapeHtml, lineOf, type Token } from './markdown';
import { isDisplay } from './math';

function typeset({ content, markup }: Token): string {
  if (content.length > lessonLimits.formulaCharacters) {
    throw new Error(`it is longer than ${lessonLimits.formulaCharacters} characters`);
  }
  const html = katex.renderToString(content, {
    displayMode: isDisplay(markup),
    output: 'htmlAndMathml',
    trust: false,
    strict: 'ignore',
    maxSize: 50,
  });
  // A wide formula scrolls, and the keyboard must be able to reach it.
  return html.replace(/^<span class="katex-display"/, '$& tabindex="0"');
}

export function formulaHtml(token: Token, report: Report): string {
  try {
    return typeset(token);
  } catch (error) {
    const cause = error instanceof katex.ParseError ? error.rawMessage : (error as Error).message;
    const wording = cause
      .replace('Undefined control sequence:', 'there is no command')
      .replace(/^(Unexpected end of input|Expected '\}', got 'EOF').*/, 'a closing } is missing');
    report.warn(
      lineOf(token),
      `This formula is shown as its source, because of a fault: ${wording}.`,
    );
    return `<code class="broken-formula">${escapeHtml(token.info)}</code>`;
  }
}
