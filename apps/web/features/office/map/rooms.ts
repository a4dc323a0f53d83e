// The floor plan. `area` is a floor, in tiles. Every other position counts from that floor's top left corner.
import type { RoomId } from "@/lib/types";
import type { COMFORTS, Weave } from "../art/comforts";
import type { HANGINGS } from "../art/hangings";
import type { FLOORS, WALLS } from "../art/surfaces";
import type { TRADES } from "../art/trades";
import type { Area } from "./grid";

export type PropName = keyof typeof COMFORTS | keyof typeof TRADES;

export interface Floor {
  area: Area;
  floor: keyof typeof FLOORS;
  rugs?: [weave: Weave, x: number, y: number, width: number, height: number][];
  /** One that is in the way of a desk, or of a bank of machines, is left out. */
  props: [name: PropName, x: number, y: number][];
}

export interface Room extends Floor {
  /** The north wall is two tiles high, and the only one whose face shows. */
  wall: keyof typeof WALLS;
  /** The left one of each doorway's two tiles. */
  doors: { north?: number; south?: number };
  /** On the north wall, by their middles. */
  windows?: number[];
  hangings: [name: keyof typeof HANGINGS, x: number][];
  /** Chairs, in the order in which they are given out. A desk is the two tiles in front of its chair. */
  desks: [x: number, y: number][];
}

const [NORTH, MIDDLE, SOUTH] = [2, 13, 25];

// prettier-ignore
export const ROOMS: Record<RoomId, Room> = {
  executive: {
    area: { x: 1, y: NORTH, width: 13, height: 6 },
    floor: "walnut", wall: "claret", doors: { south: 2 },
    windows: [4, 8], hangings: [["crest", 6], ["landscape", 10.6]],
    rugs: [["red", 3.5, 0.6, 5, 3.2]],
    desks: [[10, 1], [10, 4], [7, 4], [0, 4]],
    props: [
      ["trophies", 0, 0], ["globe", 2, 0], ["palm", 12, 0], ["lamp", 0, 2], ["redSofa", 0, 4], ["coffeeTable", 0, 5],
      ["catBed", 5, 5], ["fig", 12, 5],
    ],
  },
  concierge: {
    area: { x: 15, y: NORTH, width: 8, height: 6 },
    floor: "marble", wall: "peach", doors: { south: 3 },
    windows: [6], hangings: [["keys", 2], ["clock", 4]],
    rugs: [["red", 3, 3, 2, 3]],
    desks: [[1, 1], [5, 1], [6, 4], [0, 4]],
    props: [["reception", 0, 4], ["coatStand", 7, 0], ["luggage", 0, 5], ["fig", 0, 0], ["flowerTable", 4, 0]],
  },
  strategy: {
    area: { x: 24, y: NORTH, width: 10, height: 6 },
    floor: "blue", wall: "sky", doors: { south: 4 },
    windows: [1.2, 8.8], hangings: [["worldMap", 4.4], ["target", 6.8]],
    desks: [[4, 1], [1, 1], [7, 1], [1, 4], [7, 4]],
    rugs: [["cream", 0, 3.8, 3.4, 2]],
    props: [
      ["telescope", 9, 0], ["fig", 0, 0], ["tealArmchair", 0, 4], ["chess", 1, 4], ["tealArmchair", 2, 4], ["flipChart", 7, 4],
      ["globe", 8, 5], ["spears", 9, 5],
    ],
  },
  finance: {
    area: { x: 35, y: NORTH, width: 9, height: 6 },
    floor: "green", wall: "mint", doors: { south: 3 },
    windows: [5.4], hangings: [["ticker", 2.8], ["certificate", 0.7]],
    desks: [[1, 1], [4, 1], [6, 4], [0, 4]],
    props: [
      ["safe", 7, 0], ["gold", 8, 2], ["moneyBags", 8, 3], ["till", 6, 5], ["ledgers", 0, 4], ["cactus", 0, 5],
      ["cabinet", 0, 0],
    ],
  },
  marketing: {
    area: { x: 45, y: NORTH, width: 9, height: 6 },
    floor: "rose", wall: "whiteBrick", doors: { south: 3 },
    windows: [7.4], hangings: [["heartPoster", 0.7], ["moodBoard", 3], ["rocketPoster", 5.2]],
    rugs: [["cream", 5.6, 3, 3.4, 2.8]],
    desks: [[1, 1], [4, 1], [0, 4], [6, 4]],
    props: [
      ["canvas", 7, 1], ["palm", 8, 0], ["ringLight", 8, 3], ["beanbag", 7, 4], ["camera", 6, 5], ["megaphone", 1, 5],
      ["orangeBeanbag", 0, 4],
    ],
  },
  talent: {
    area: { x: 1, y: MIDDLE, width: 12, height: 7 },
    floor: "moss", wall: "butter", doors: { north: 9, south: 9 },
    hangings: [["blackboard", 4], ["portraits", 7.2], ["certificate", 1.3]],
    rugs: [["cream", 6.2, 3.8, 3, 3]],
    desks: [[1, 2], [4, 2], [1, 5], [4, 5], [7, 2], [7, 5]],
    props: [
      ["lectern", 6, 0], ["fig", 0, 0], ["diploma", 2, 0], ["cabinet", 8, 0], ["flipChart", 7, 2], ["beanbag", 7, 4], ["orangeBeanbag", 8, 5],
      ["coffeeTable", 7, 6], ["novels", 10, 3], ["globe", 9, 3], ["spears", 11, 0], ["lamp", 11, 6],
    ],
  },
  meeting: {
    area: { x: 18, y: MIDDLE, width: 19, height: 7 },
    floor: "boardroom", wall: "teal", doors: { north: 1, south: 16 },
    hangings: [["screen", 9.5], ["sconce", 6], ["sconce", 13], ["notices", 4.2], ["clock", 14.6]],
    rugs: [["teal", 3, 1.5, 13, 5]],
    desks: [],
    props: [
      ["palm", 0, 0], ["coffeeBar", 16, 0], ["cooler", 18, 0], ["flipChart", 1, 3], ["lectern", 17, 3], ["fig", 0, 6],
      ["fig", 18, 6], ["spears", 5, 0], ["spears", 13, 0],
    ],
  },
  sre: {
    area: { x: 42, y: MIDDLE, width: 12, height: 7 },
    floor: "slate", wall: "steel", doors: { north: 1, south: 1 },
    hangings: [["dashboards", 6], ["lifebuoy", 8.3], ["clock", 3.6]],
    desks: [[6, 2], [3, 2], [9, 2], [9, 5], [6, 5], [3, 5]],
    rugs: [["cream", 7.6, 4.2, 4.2, 2.6]],
    props: [
      ["extinguisher", 0, 0], ["tapeDrive", 9, 0], ["batteries", 4, 0], ["vending", 11, 0], ["cabinet", 10, 0], ["repairs", 4, 5], ["cone", 3, 6], ["boxes", 6, 6],
      ["blueSofa", 9, 5], ["coffeeTable", 8, 6], ["lamp", 11, 5], ["cactus", 0, 6],
    ],
  },
  archive: {
    area: { x: 1, y: SOUTH, width: 8, height: 6 },
    floor: "oak", wall: "forest", doors: { north: 6 },
    hangings: [],
    rugs: [["red", 3.6, 1.6, 4, 3]],
    desks: [[4, 2], [1, 2], [6, 4], [1, 4]],
    props: [
      ["novels", 0, 0], ["laddered", 2, 0], ["records", 4, 0], ["records", 0, 3], ["boxes", 0, 5], ["armchair", 2, 5],
      ["readingTable", 1, 5], ["lamp", 7, 5], ["cabinet", 2, 3],
    ],
  },
  data: {
    area: { x: 10, y: SOUTH, width: 7, height: 6 },
    floor: "violet", wall: "lilac", doors: { north: 5 },
    hangings: [["barChart", 3.4]],
    rugs: [["cream", 1.4, 1.6, 3.2, 2.8]],
    desks: [[2, 2], [4, 4], [0, 4]],
    props: [
      ["tapeDrive", 0, 0], ["tapeDrive", 1, 0], ["database", 0, 4], ["database", 1, 5], ["database", 0, 5], ["printer", 5, 5],
      ["spears", 6, 5], ["cabinet", 6, 3],
    ],
  },
  qa: {
    area: { x: 18, y: SOUTH, width: 8, height: 6 },
    floor: "laboratory", wall: "cream", doors: { north: 0 },
    hangings: [["checklist", 3.6], ["magnifier", 5.5]],
    desks: [[3, 1], [6, 1], [5, 4], [1, 4]],
    props: [
      ["laboratory", 6, 2], ["laboratory", 1, 5], ["devices", 5, 5], ["flipChart", 7, 4], ["bin", 6, 5], ["palm", 0, 5],
      ["cabinet", 2, 0],
    ],
  },
  cron: {
    area: { x: 27, y: SOUTH, width: 18, height: 6 },
    floor: "iron", wall: "brick", doors: { north: 0 },
    hangings: [["pipes", 4.8], ["gears", 7.9], ["greatClock", 9.5], ["gauges", 11.2], ["pipes", 14.6]],
    desks: [],
    props: [
      ["boiler", 17, 0], ["boiler", 2, 5], ["repairs", 4, 5], ["boxes", 14, 5], ["boxes", 15, 5], ["batteries", 12, 5],
      ["cone", 8, 5], ["extinguisher", 16, 5],
    ],
  },
  server: {
    area: { x: 46, y: SOUTH, width: 8, height: 6 },
    floor: "raised", wall: "navy", doors: { north: 0 },
    hangings: [["cables", 5.1]],
    desks: [],
    props: [["cooling", 7, 5], ["cooling", 6, 5], ["batteries", 0, 5], ["batteries", 1, 5], ["extinguisher", 3, 5]],
  },
};

export const ROOM_IDS = Object.keys(ROOMS) as RoomId[];

// prettier-ignore
export const HALLS: Floor[] = [
  {
    area: { x: 1, y: 9, width: 53, height: 2 }, floor: "hall",
    props: [["fig", 0, 0], ["blueSofa", 22, 0], ["lamp", 24, 0], ["bin", 32, 0], ["cooler", 33, 0], ["spears", 43, 0], ["printer", 41, 0], ["greenSofa", 50, 0], ["palm", 52, 0]],
  },
  {
    area: { x: 1, y: 21, width: 53, height: 2 }, floor: "hall",
    props: [
      ["palm", 0, 0], ["greenSofa", 2, 0], ["lamp", 4, 0], ["fig", 18, 0], ["vending", 20, 0], ["coffeeBar", 21, 0],
      ["bin", 23, 0], ["blueSofa", 28, 0], ["flowerTable", 30, 0], ["cooler", 47, 0], ["boxes", 51, 0], ["spears", 52, 0],
    ],
  },
  { area: { x: 14, y: 11, width: 3, height: 10 }, floor: "hall", rugs: [["red", 0.6, 0.5, 1.8, 9]], props: [] },
  { area: { x: 38, y: 11, width: 3, height: 10 }, floor: "hall", rugs: [["red", 0.6, 0.5, 1.8, 9]], props: [] },
];
