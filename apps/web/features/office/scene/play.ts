// Plays a scene: walks people to where it says that they are, walks the owner, and says when to draw next.
import type { Picture } from "@/lib/pixels/picture";
import { MARKER } from "../art/surfaces";
import { OWNERS_SEAT } from "../map/fixtures";
import { type Facing, facingTowards, indexOf, isSame, moved, type Point, STEPS } from "../map/grid";
import { findPath } from "../map/paths";
import { figureThing } from "./figures";
import type { Place } from "./people";
import type { Scene, Thing } from "./scene";
import { advanced, arrived, sentTo, tileOf, type Walker } from "./walkers";

export const FRAME_MS = 400;
export const SETTLES_AFTER_MS = 6000;
const AT_THE_DESK: Place = { tile: OWNERS_SEAT, facing: "down", pose: "sit" };

export interface Shown extends Thing {
  picture: Picture;
}

export class Play {
  owner = arrived("owner", AT_THE_DESK);
  private agents: Walker[];
  /** When each thing appeared. What was there from the start has already settled. */
  private appeared: Map<string, number>;
  private steering: Facing | null = null;

  /** With `still`, nothing is animated: whoever moves is simply there. */
  constructor(
    public scene: Scene,
    private now: number,
    private readonly still: boolean,
  ) {
    this.agents = scene.people.map((person) => arrived(person.id, person));
    this.appeared = new Map(scene.things.map(({ key }) => [key, -Infinity]));
  }

  /** The agents who are not yet where the scene has them. */
  get walking(): string[] {
    return this.agents.filter(({ path }) => path.length > 0).map(({ id }) => id);
  }

  show(scene: Scene): void {
    this.scene = scene;
    this.agents = scene.people.map((person) => {
      const walker = this.agents.find(({ id }) => id === person.id);
      return walker ? this.sent(walker, person) : arrived(person.id, person);
    });
    this.appeared = new Map(scene.things.map(({ key }) => [key, this.appeared.get(key) ?? this.now]));
    // A new hire's desk may stand where the owner is going.
    const { tile } = this.owner.place;
    if (!scene.open.has(indexOf(tile)) && !isSame(tile, OWNERS_SEAT))
      this.owner = arrived("owner", AT_THE_DESK);
  }

  /** Sends the owner as close to the tile as there is floor. */
  walkTo(goal: Point): void {
    const from = tileOf(this.owner);
    const path = findPath(this.floor(), from, goal);
    const tile = path.at(-1) ?? from;
    const facing = isSame(tile, goal) ? facingTowards(path.at(-2) ?? from, tile) : facingTowards(tile, goal);
    this.owner = this.sent(this.owner, placeAt(isSame(goal, OWNERS_SEAT) ? goal : tile, facing));
  }

  /** The owner walks that way for as long as it holds. However briefly that is, it is one step. */
  steer(facing: Facing | null): void {
    this.steering = facing;
    if (!facing) return;
    const tile = tileOf(this.owner);
    this.owner = { ...this.owner, path: this.owner.path.slice(0, 1), place: placeAt(tile, facing) };
    this.step(facing);
  }

  advance(now: number): void {
    const ms = now - this.now;
    this.now = now;
    this.agents = this.agents.map((walker) => advanced(walker, ms));
    this.owner = advanced(this.owner, ms);
    if (this.steering && this.owner.path.length === 0 && !this.still) this.step(this.steering);
  }

  things(): Shown[] {
    const owner = figureThing(this.owner);
    const marker = {
      key: "marker",
      frames: [MARKER],
      x: owner.x + 3,
      y: owner.y - MARKER.height - 1,
      depth: Number.MAX_VALUE,
    };
    return [...this.scene.things, ...this.agents.map(figureThing), owner, marker].flatMap((thing) => {
      const frame = this.isPlaying(thing) ? Math.floor(this.now / FRAME_MS) % thing.frames.length : 0;
      const picture = thing.frames[frame];
      return picture ? [{ ...thing, picture }] : [];
    });
  }

  /** How long until the picture changes by itself. Null if it never does. */
  nextChangeIn(): number | null {
    if (this.walking.length > 0 || this.owner.path.length > 0) return 0;
    return this.things().some((thing) => this.isPlaying(thing)) ? FRAME_MS - (this.now % FRAME_MS) : null;
  }

  private isPlaying({ key, frames, settles }: Thing): boolean {
    const hasSettled = settles && this.now - (this.appeared.get(key) ?? 0) > SETTLES_AFTER_MS;
    return frames.length > 1 && !this.still && !hasSettled;
  }

  private step(facing: Facing): void {
    const next = moved(tileOf(this.owner), STEPS[facing]);
    if (this.floor().has(indexOf(next)) || isSame(next, OWNERS_SEAT))
      this.owner = this.sent(this.owner, placeAt(next, facing));
  }

  /** Where the owner can stand. */
  private floor(): Set<number> {
    const taken = new Set(this.scene.people.map(({ tile }) => indexOf(tile)));
    return new Set([...this.scene.open].filter((tile) => !taken.has(tile)));
  }

  private sent(walker: Walker, place: Place): Walker {
    const open = walker === this.owner ? this.floor() : this.scene.open;
    return this.still ? arrived(walker.id, place) : sentTo(walker, place, open);
  }
}

function placeAt(tile: Point, facing: Facing): Place {
  return isSame(tile, OWNERS_SEAT) ? AT_THE_DESK : { tile, facing, pose: "stand" };
}
