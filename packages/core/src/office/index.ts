export type { MachineLoad } from "./load/sampler.ts";
export { officeState, readOffice } from "./state.ts";
