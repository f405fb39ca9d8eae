import { testRandomActions } from './monkey.js';

testRandomActions(60);
