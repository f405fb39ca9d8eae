import * as v from 'valibot';
import { name } from '../analysis/setting-types';

export const programName = v.pipe(
  name,
  v.regex(/\.(py|[cm]?js)$/i, 'must name a Python or JavaScript file, ending in .py or .js.'),
);
