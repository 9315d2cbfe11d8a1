// Preloaded into a server, so that it looks for native packages as on Windows for Arm.
Object.defineProperties(process, { platform: { value: 'win32' }, arch: { value: 'arm64' } });
