export const projectSetUpProcedures = {};
