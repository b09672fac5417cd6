export type Routes = Record<string, { request: Record<string, any>; answer: any }>;
