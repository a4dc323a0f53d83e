import { describe, expect, test } from "vitest";
import { phaseAt } from "../art/light";
import { LARGE_MACHINES, RACKS, SMALL_MACHINES, TRAYS } from "../art/machines";
import { posesOf } from "../art/people";
import { OWNERS_SEAT, TRAY } from "../map/fixtures";
import { distance, indexOf, overlap } from "../map/grid";
import { roomAt } from "../map/walls";
import { leadBeside } from "./leads";
import { FRAME_MS, Play, SETTLES_AFTER_MS } from "./play";
import { sceneOf } from "./scene";

const NOON = Date.parse("2027-03-01T12:00:00Z");
const AGENTS = [
  { id: "ada", room: "sre" },
  { id: "bo", room: "sre" },
  { id: "cy", room: "finance" },
  { id: "di", room: "qa" },
];
const STATE = {
  rooms: [
    { id: "sre", leadId: "ada" },
    { id: "server", leadId: "ada" },
    { id: "qa", leadId: "di" },
  ],
  agents: AGENTS,
  debates: [],
  working: [],
  waiting: [],
  waitingTotal: 0,
};

const scene = (state = {}, facts = {}) =>
  sceneOf({ state: { ...STATE, ...state }, jobs: [], load: null, now: NOON, timeZone: "UTC", ...facts });
const debate = (agentIds, rest = {}) => ({
  postId: "post",
  stage: "openings",
  paused: false,
  seats: agentIds.map((agentId) => ({
    agentId,
    stance: "oppose",
    position: `${agentId} says no`,
    absent: false,
  })),
  ...rest,
});
const task = (agentId, taskId = `task of ${agentId}`) => ({ agentId, taskId });
const job = (id, state = "ok") => ({ id, kind: "shell", state, running: state === "running" });
const person = ({ people }, id) => people.find((one) => one.id === id);
const summary = ({ people }) =>
  Object.fromEntries(people.map(({ id, tile, pose }) => [id, `${pose} in ${roomAt(tile) ?? "the hall"}`]));

describe("the scene", () => {
  test("has whoever is paused sitting still at its desk, whatever it was doing", () => {
    const agents = AGENTS.map((agent) => ({ ...agent, condition: "paused" }));
    const busy = { debates: [debate(["ada"])], working: [task("bo")], waiting: [task("cy")] };
    expect(summary(scene(busy))).not.toEqual(summary(scene()));
    expect(summary(scene({ ...busy, agents }))).toEqual(summary(scene()));
  });

  test("has a quiet company at its desks, and is the same for the same facts", () => {
    expect(summary(scene())).toEqual({
      ada: "sit in sre",
      bo: "sit in sre",
      cy: "sit in finance",
      di: "sit in qa",
    });
    const busy = { debates: [debate(["ada"])], waiting: [task("cy")] };
    expect(scene(structuredClone(busy))).toEqual(scene(busy));
  });

  test("seats a panel with its positions, with one who has been fired since and without one who is absent", () => {
    const open = debate(["cy", "gone", "ada", "di"]);
    open.seats[3].absent = true;
    const shown = scene({ debates: [open] });
    expect(summary(shown)).toEqual({
      ada: "sit in meeting",
      bo: "sit in sre",
      cy: "sit in meeting",
      di: "sit in qa",
      gone: "sit in meeting",
    });
    expect(person(shown, "ada").doing.seat).toMatchObject({ stance: "oppose", position: "ada says no" });
  });

  test("finds room for the largest panel and the longest queue", () => {
    const agents = Array.from({ length: 60 }, (_, i) => ({ id: `a${i}`, room: "talent" }));
    const ids = agents.map(({ id }) => id);
    const count = (state, kind) => {
      const { people } = scene({ agents, ...state });
      expect(new Set(people.map(({ tile }) => indexOf(tile))).size).toBe(60);
      return people.filter(({ doing }) => doing.kind === kind).length;
    };
    expect(count({ debates: [debate(ids.slice(0, 26))] }, "debating")).toBe(26);
    expect(count({ waiting: ids.slice(0, 50).map((id) => task(id)) }, "waiting")).toBe(50);
  });

  test("shows the debate that the owner watches, or else the first", () => {
    const debates = [debate(["ada"]), debate(["bo"], { postId: "other" })];
    expect(summary(scene({ debates }, { watching: "other" }))).toMatchObject({
      ada: "sit in sre",
      bo: "sit in meeting",
    });
    expect(summary(scene({ debates }, { watching: "closed" }))).toMatchObject({
      ada: "sit in meeting",
      bo: "sit in sre",
    });
  });

  test("queues those who wait at the owner's door, oldest first and each once", () => {
    const shown = scene({ waiting: [task("di", "1"), task("ada", "2"), task("di", "3")], waitingTotal: 3 });
    expect(["di", "ada"].map((id) => distance(person(shown, id).tile, TRAY))).toEqual([1, 2]);
    expect(person(shown, "di").doing.tasks.map(({ taskId }) => taskId)).toEqual(["1", "3"]);
    expect(shown.things.some(({ frames }) => frames[0] === TRAYS[3])).toBe(true);
  });

  test("puts an argument before work, work before the queue, and all of them before a finished draft", () => {
    const all = { working: [task("ada")], waiting: [task("ada"), task("bo")] };
    const panel = ["ada", "bo", "cy"];
    expect(summary(scene({ ...all, debates: [debate(panel)] }))).toMatchObject({
      ada: "sit in meeting",
      bo: "sit in meeting",
    });
    expect(summary(scene({ ...all, debates: [debate(panel, { stage: "drafted" })] }))).toMatchObject({
      ada: "type in sre",
      bo: "wait in the hall",
      cy: "sit in meeting",
    });
  });

  test("gives each job a machine that keeps its place as its state changes", () => {
    const shown = (state) => scene({}, { jobs: [job("b", state), job("a")] });
    for (const state of ["ok", "running", "failing", "paused", "new"]) {
      expect(shown(state).machinery.machines[1]).toMatchObject({
        state,
        area: shown("ok").machinery.machines[1].area,
      });
      expect(shown(state).things.find(({ key }) => key.startsWith("job b")).frames).toBe(
        LARGE_MACHINES[state],
      );
    }
  });

  test("has a place of its own for each of 150 jobs, and with 1,000 leaves out none that fails", () => {
    const jobs = (n) =>
      Array.from({ length: n }, (_, i) => job(`job-${1000 + i}`, i % 50 === 49 ? "failing" : "ok"));
    const { machinery, things } = scene({}, { jobs: jobs(150) });
    expect(machinery).toMatchObject({ size: "small", unseen: 0, machines: { length: 150 } });
    const areas = machinery.machines.map(({ area }) => area);
    expect(areas.filter((a) => areas.some((b) => a !== b && overlap(a, b)))).toEqual([]);
    expect(things.filter(({ frames }) => frames === SMALL_MACHINES.failing)).toHaveLength(3);

    const crowded = scene({}, { jobs: jobs(1000) }).machinery;
    expect([crowded.machines.filter(({ state }) => state === "failing").length, crowded.unseen]).toEqual([
      20, 808,
    ]);
  });

  test("lights each rack by its load", () => {
    const { things } = scene({}, { load: { cpu: 0, memory: 41, disk: 100 } });
    const lit = (gauge) => RACKS[gauge].findIndex((rack) => things.some(({ frames }) => frames[0] === rack));
    expect(["cpu", "memory", "disk"].map(lit)).toEqual([0, 5, 10]);
  });

  test("takes its light from the owner's time zone", () => {
    const zones = ["America/New_York", "UTC", "Asia/Dhaka", "Pacific/Fiji"];
    expect(zones.map((zone) => phaseAt(NOON, zone))).toEqual(["dawn", "day", "dusk", "night"]);
  });

  test("lets the owner talk to a lead from beside it, and not through a wall or to its staff", () => {
    const { people } = scene();
    const beside = (id, x, y) =>
      leadBeside(STATE, people, {
        x: person({ people }, id).tile.x + x,
        y: person({ people }, id).tile.y + y,
      })?.id;
    expect([beside("ada", -1, 0), beside("ada", 0, 2), beside("ada", 4, 0), beside("bo", -1, 0)]).toEqual([
      "ada",
      "ada",
      undefined,
      undefined,
    ]);
    expect(leadBeside(STATE, [{ id: "ada", tile: { x: 42, y: 15 } }], { x: 40, y: 15 })).toBeUndefined();
  });
});

describe("a play", () => {
  /** Runs it as the stage does, until nothing changes, and returns the time. */
  function rest(play, from, each = () => undefined) {
    let now = from;
    for (let wait = play.nextChangeIn(); wait !== null; wait = play.nextChangeIn()) {
      play.advance((now += wait || 16));
      each();
      if (now - from > 60_000) throw new Error("It never came to rest.");
    }
    return now;
  }
  const drawn = (play) => play.things().map(({ key, x, y, picture }) => ({ key, x, y, picture }));

  test("asks for no frame while nothing happens, even with a job that has been failing all along", () => {
    const busy = scene(
      { debates: [debate(["ada"])], waiting: [task("cy")] },
      { jobs: [job("a", "failing")] },
    );
    expect(new Play(busy, 0, false).nextChangeIn()).toBeNull();
  });

  test("walks a panel over open floor, to end just as a reload would show it, also when it is turned back", () => {
    const [quiet, meeting] = [scene(), scene({ debates: [debate(["ada", "cy"])] })];
    const play = new Play(quiet, 0, false);
    play.show(meeting);
    expect(play.walking).toEqual(["ada", "cy"]);
    play.advance(1050);
    play.show(quiet);
    play.advance(1300);
    play.show(meeting);

    const seen = new Set();
    const seats = [...quiet.people, ...meeting.people].map(({ tile }) => indexOf(tile));
    rest(play, 1300, () => {
      const { x, y, picture } = play.things().find(({ key }) => key === "person cy");
      const tile = indexOf({ x: Math.round(x / 16), y: Math.round((y + 8) / 16) });
      expect(meeting.open.has(tile) || seats.includes(tile)).toBe(true);
      seen.add(picture);
    });
    expect(posesOf("cy").walk.left.every((frame) => seen.has(frame))).toBe(true);
    expect(drawn(play)).toEqual(drawn(new Play(meeting, 0, false)));
  });

  test("smokes for a while when a job fails, and types for as long as a task is built", () => {
    const play = new Play(scene({}, { jobs: [job("a")] }), 0, false);
    play.show(scene({}, { jobs: [job("a", "failing")] }));
    expect(rest(play, 0)).toBe(SETTLES_AFTER_MS + FRAME_MS);

    play.show(scene({ working: [task("ada")] }));
    const hands = [0, 1].map((frame) => {
      play.advance(FRAME_MS * (1000 + frame));
      return play.things().find(({ key }) => key === "person ada").picture;
    });
    expect([hands, play.nextChangeIn()]).toEqual([posesOf("ada").type, FRAME_MS]);
  });

  test("takes one step for a tap of a key, and stops at a wall while one is held", () => {
    const play = new Play(scene(), 0, false);
    play.steer("left");
    play.steer(null);
    const now = rest(play, 0);
    expect(play.owner.at).toEqual({ x: OWNERS_SEAT.x - 1, y: OWNERS_SEAT.y });
    play.steer("left");
    rest(play, now);
    expect(play.owner).toMatchObject({
      at: { x: 1, y: OWNERS_SEAT.y },
      place: { facing: "left", pose: "stand" },
    });
  });

  test("walks the owner up to someone, and back into the chair", () => {
    const play = new Play(scene({ waiting: [task("di")] }), 0, false);
    let now = 0;
    for (const id of ["ada", "di"]) {
      play.walkTo(person(play.scene, id).tile);
      now = rest(play, now);
      expect(leadBeside(STATE, play.scene.people, play.owner.at).id).toBe(id);
      expect(distance(play.owner.at, person(play.scene, id).tile)).toBe(1);
    }
    play.walkTo(OWNERS_SEAT);
    rest(play, now);
    expect(play.owner).toMatchObject({ at: OWNERS_SEAT, place: { pose: "sit" } });
  });

  test("with reduced motion animates nothing, and has everyone there at once", () => {
    const busy = scene(
      { debates: [debate(["cy"])], working: [task("ada")] },
      { jobs: [job("a", "running")] },
    );
    const play = new Play(scene(), 0, true);
    play.show(busy);
    expect(drawn(play)).toEqual(drawn(new Play(busy, 0, true)));
    play.walkTo({ x: 20, y: 10 });
    expect([play.owner.at, play.nextChangeIn()]).toEqual([{ x: 20, y: 10 }, null]);
  });
});
