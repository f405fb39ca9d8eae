import { repertoire } from '../repertoire.server';
import type { PageServerLoad } from './$types';

export const load: PageServerLoad = () => ({ stage: repertoire.roles.stage });
