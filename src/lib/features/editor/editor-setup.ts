import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { bracketMatching, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import {
  Decoration,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from '@codemirror/view';
import { tokenStyles } from '../../languages/highlight';
import { partByLanguage } from '../../languages/languages';

export const languageSupport = partByLanguage(
  import.meta.glob<Extension>('../../languages/*/editor.ts', { eager: true, import: 'editor' }),
);

const theme = EditorView.theme({
  '&': { height: '100%' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { font: '1em/1.6 var(--mono)' },
  '.cm-content': { padding: '0.5rem 0', caretColor: 'var(--ink)' },
  '.cm-gutters': { border: 'none', background: 'var(--card)', color: 'var(--muted)' },
  '.cm-lineNumbers .cm-gutterElement': { minWidth: '2.4em' },
  '.at-fault': { background: 'var(--danger-wash)', boxShadow: 'inset 3px 0 var(--danger)' },
});

export const basics: Extension = [
  lineNumbers(),
  history(),
  indentOnInput(),
  bracketMatching(),
  highlightSpecialChars(),
  syntaxHighlighting({
    style(tags) {
      const style = tokenStyles.style(tags);
      return style && `token-${style}`;
    },
  }),
  keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
  theme,
];

export function faultAt(line: number | null): Extension {
  return EditorView.decorations.compute(['doc'], ({ doc }) =>
    line && line <= doc.lines
      ? Decoration.set(Decoration.line({ class: 'at-fault' }).range(doc.line(line).from))
      : Decoration.none,
  );
}
