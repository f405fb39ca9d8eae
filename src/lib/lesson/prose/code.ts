import { colouredLines } from '../../languages/highlight';
import { languageOfFence, type Language } from '../../languages/languages';
import { escapeHtml } from './markdown';

function coloured(source: string, language: Language): string {
  const lines = colouredLines(source, language).map((tokens) =>
    tokens.map(([text, style]) =>
      style ? `<span class="token-${style}">${escapeHtml(text)}</span>` : escapeHtml(text),
    ),
  );
  return lines.map((parts) => parts.join('')).join('\n');
}

export function codeHtml(source: string, info: string): string {
  const language = languageOfFence(info.trim());
  const html = language ? coloured(source, language) : escapeHtml(source);
  const title = /title="([^"]+)"/.exec(info)?.[1];
  const heading = title ? `<p class="callout-title">${escapeHtml(title)}</p>` : '';
  return `${heading}<pre tabindex="0"><code>${html}</code></pre>`;
}
