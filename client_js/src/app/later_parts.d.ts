type LaterParts = typeof import("./later.js");
