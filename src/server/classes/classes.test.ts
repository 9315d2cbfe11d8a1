import { describe } from 'vitest';
import { newFolder } from '../../../test/support/class-in-folder.js';
import { testClasses } from '../../../test/support/class-store.js';
import { sqlite } from '../store/sqlite.js';

describe('on SQLite', () => testClasses(() => sqlite(newFolder())));
