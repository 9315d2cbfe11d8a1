// Runs before each test file. Files share their worker's process, which saves loading the libraries
// again. So each is given the game's modules afresh, and none of the last file's stubs.
import { vi } from 'vitest';

vi.useRealTimers().unstubAllGlobals().unstubAllEnvs().restoreAllMocks().resetModules();
