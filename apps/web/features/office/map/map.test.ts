import fc from "fast-check";
import { expect, test } from "vitest";
import { BANKS, MEETING_SEATS, OWNERS_SEAT, TRAY } from "./fixtures";
import { furnish } from "./furnish";
import { COLUMNS, distance, holds, indexOf, overlap, ROWS, tilesOf } from "./grid";
import { findPath } from "./paths";
import { HALLS, ROOM_IDS, ROOMS } from "./rooms";
import { DOORWAYS, roomAt } from "./walls";

const MOST_AGENTS = 60;
const TEAM_ROOMS = ROOM_IDS.filter((id) => ROOMS[id].desks.length > 0);
const staff = (rooms) => rooms.map((room, i) => ({ id: `agent-${i}`, room }));
const reaches = (open, to) => findPath(open, OWNERS_SEAT, to, true).at(-1);

test("thirteen rooms and the halls lie within 55 by 32 tiles, and none overlaps another", () => {
  expect([COLUMNS, ROWS, ROOM_IDS.length]).toEqual([55, 32, 13]);
  const areas = [...Object.values(ROOMS), ...HALLS].map(({ area }) => area).concat(DOORWAYS);
  const inside = { x: 1, y: 1, width: COLUMNS - 2, height: ROWS - 2 };
  expect(areas.flatMap(tilesOf).filter((tile) => !holds(inside, tile))).toEqual([]);
  expect(areas.filter((a) => areas.some((b) => a !== b && overlap(a, b)))).toEqual([]);
});

test("no two pieces of furniture share a tile, and none stands in a wall or a doorway", () => {
  const { props } = furnish([], []);
  const floors = [...Object.values(ROOMS), ...HALLS];
  expect(props).toHaveLength(floors.flatMap((floor) => floor.props).length);
  const tiles = [...props.map(({ area }) => area), TRAY].flatMap(tilesOf);
  expect(tiles.filter((tile, i) => tiles.findIndex((other) => indexOf(other) === indexOf(tile)) < i)).toEqual(
    [],
  );
  expect(tiles.filter((tile) => !floors.some(({ area }) => holds(area, tile)))).toEqual([]);
});

function expectAllInReach(agents, banks) {
  const { desks, open } = furnish(agents, banks);
  expect(desks.map(({ agentId }) => agentId).sort()).toEqual(agents.map(({ id }) => id).sort());
  expect(new Set(desks.map(({ seat }) => indexOf(seat))).size).toBe(agents.length);
  const places = [...desks.map(({ seat }) => seat), ...MEETING_SEATS].map(({ x, y }) => ({ x, y }));
  expect(places.filter((seat) => distance(reaches(open, seat), seat) > 0)).toEqual([]);
  for (const id of ROOM_IDS) {
    const floor = tilesOf(ROOMS[id].area).filter((tile) => open.has(indexOf(tile)));
    const middle = floor[Math.floor(floor.length / 2)];
    expect(roomAt(findPath(open, OWNERS_SEAT, middle).at(-1)), id).toBe(id);
  }
}

test.each(TEAM_ROOMS)("every desk in %s can be walked to, at each size of its team", (room) => {
  for (let size = 1; size <= 2 * ROOMS[room].desks.length; size++) {
    const { desks, open } = furnish(staff(Array(size).fill(room)), []);
    expect(desks.map(({ seat }) => roomAt(seat))).toEqual(Array(size).fill(room));
    expect(
      desks.map(({ seat }) => reaches(open, seat)),
      `${size}`,
    ).toEqual(desks.map(({ seat }) => seat));
  }
});

test("any roster gets a desk each, and every room, desk and chair can be reached", () => {
  const rooms = fc.array(fc.constantFrom(...TEAM_ROOMS), { maxLength: MOST_AGENTS, size: "max" });
  fc.assert(
    fc.property(rooms, fc.nat(BANKS.length), (list, banks) =>
      expectAllInReach(staff(list), BANKS.slice(0, banks)),
    ),
    { seed: 7, numRuns: 12 },
  );
  expectAllInReach(staff(Array(MOST_AGENTS).fill("qa")), BANKS);
});

test("a hire moves nobody, and a team that has outgrown its room sits next door", () => {
  const seats = (size) => furnish(staff(Array(size).fill("qa")), []).desks;
  for (let size = 1; size < 12; size++) {
    const before = seats(size).map(({ agentId, seat }) => ({ agentId, seat }));
    expect(seats(size + 1)).toEqual(
      expect.arrayContaining(before.map((desk) => expect.objectContaining(desk))),
    );
  }
  expect(roomAt(seats(9).find(({ agentId }) => agentId === "agent-8").seat)).toBe("data");
});

test("a path is made of single steps over open floor, and stops short of what cannot be stood on", () => {
  const { open } = furnish([], []);
  const [from, to] = [
    { x: 14, y: 15 },
    { x: 19, y: 15 },
  ];
  const path = findPath(open, from, to);
  // Round by the north door, since a wall is in between.
  expect(path).toHaveLength(15);
  expect([from, ...path].slice(1).map((tile, i, rest) => distance(tile, rest[i - 1] ?? from))).toEqual(
    Array(15).fill(1),
  );
  expect(path.every((tile) => open.has(indexOf(tile)))).toBe(true);
  expect(distance(findPath(open, from, TRAY).at(-1), TRAY)).toBe(1);
  expect(findPath(open, from, from)).toEqual([]);
});
