import { programs } from '../explorer-programs.server';
import type { PageServerLoad } from './$types';

export const load: PageServerLoad = () => ({ stage: programs.roles.stage });
