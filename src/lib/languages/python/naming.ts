import type { Naming } from '../language-parts';

export const naming: Naming = {
  displayName: 'Python',
  endings: ['.py'],
  otherEndings: ['.pyw', '.py3'],
  fence: /^(i?python3?|py)\b/i,
};
