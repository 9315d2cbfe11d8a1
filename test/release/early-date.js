// Loaded into a server before its own code. Its date then runs on from before any fixture was saved.
const realNow = Date.now;
const shift = realNow() - Date.UTC(2026, 0, 1);
Date.now = () => realNow() - shift;
