export const ALLOWED = {};
