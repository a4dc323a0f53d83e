export const watchProcedures = {};
