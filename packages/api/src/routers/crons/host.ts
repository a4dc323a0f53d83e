export const hostProcedures = {};
