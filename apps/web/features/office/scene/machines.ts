// A machine for each job. Few jobs get large machines, and many get small ones on shelves.
import { stateOf } from "@/features/crons/state";
import type { Cron } from "@/lib/types";
import type { MachineState } from "../art/machines";
import { BANKS } from "../map/fixtures";
import { type Area, inPixels } from "../map/grid";

/** In pixels: a machine's size, the distance between two, and how far each shelf is from the bank's foot. */
const SIZES = {
  large: { width: 16, height: 18, pitch: 21, shelves: [3] },
  small: { width: 8, height: 9, pitch: 8, shelves: [12, 2] },
};
type Size = keyof typeof SIZES;

interface Machine {
  job: Cron;
  state: MachineState;
  /** In pixels. */
  area: Area;
  bank: Area;
}

export interface Machinery {
  size: Size;
  banks: Area[];
  machines: Machine[];
  /** The jobs for which there is no room. Those that need a look are never among them while another has a place. */
  unseen: number;
}

const BY_URGENCY: MachineState[] = ["failing", "late", "running", "ok", "new", "paused"];

function placesFor(size: Size): Pick<Machine, "area" | "bank">[] {
  const { width, height, pitch, shelves } = SIZES[size];
  return BANKS.flatMap((bank) => {
    const { x, y, width: length, height: depth } = inPixels(bank);
    const count = Math.floor(length / pitch);
    const margin = Math.floor((length - (count - 1) * pitch - width) / 2);
    return shelves.flatMap((rise) =>
      Array.from({ length: count }, (_, i) => ({
        bank,
        area: { x: x + margin + i * pitch, y: y + depth - rise - height, width, height },
      })),
    );
  });
}

/** They stand in the order of their ids, so that a machine keeps its place when its state changes. */
export function placeMachines(jobs: Cron[], now: number): Machinery {
  const size = jobs.length <= placesFor("large").length ? "large" : "small";
  const places = placesFor(size);
  const machines = jobs
    .map((job) => ({ job, state: job.running ? "running" : stateOf(job, now) }))
    .sort((a, b) => BY_URGENCY.indexOf(a.state) - BY_URGENCY.indexOf(b.state))
    .slice(0, places.length)
    .sort((a, b) => (a.job.id < b.job.id ? -1 : 1))
    .flatMap((machine, i) => (places[i] ? [{ ...machine, ...places[i] }] : []));
  const banks = BANKS.filter((bank, i) => i === 0 || machines.some((machine) => machine.bank === bank));
  return { size, banks, machines, unseen: jobs.length - machines.length };
}
