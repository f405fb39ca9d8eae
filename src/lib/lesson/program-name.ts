import * as v from 'valibot';
import { name } from '../analysis/setting-types';
import { anyEnding, anyLanguageName, hasEnding, programEndings } from '../languages/languages';

export const programName = v.pipe(
  name,
  v.check(
    (file) => hasEnding(file, programEndings),
    `must name a ${anyLanguageName()} file, ending in ${anyEnding()}.`,
  ),
);
