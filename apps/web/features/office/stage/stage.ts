// Runs a play on a canvas. It sleeps until the picture is due to change, and a hidden tab gets no frames at all.
import type { Point } from "../map/grid";
import { Play } from "../scene/play";
import type { Scene } from "../scene/scene";
import type { Renderer } from "./renderer";

export interface Motion {
  /** The one that has been drawn, which is a frame behind the newest. */
  scene: Scene;
  /** The agents who are on their way. */
  walking: string[];
  /** In tiles. */
  owner: Point;
  ownerWalks: boolean;
}

export class Stage {
  private readonly play: Play;
  private resolution = 1;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private frame: number | undefined;
  private told: { scene?: Scene; motion?: string } = {};

  constructor(
    private readonly renderer: Renderer,
    scene: Scene,
    still: boolean,
    private readonly onMotion: (motion: Motion) => void,
  ) {
    this.play = new Play(scene, performance.now(), still);
    this.wake();
  }

  /** Changes the play as of now, and draws what comes of it. */
  act(change: (play: Play) => void): void {
    this.play.advance(performance.now());
    change(this.play);
    this.wake();
  }

  setResolution(resolution: number): void {
    this.resolution = resolution;
    this.wake();
  }

  destroy(): void {
    clearTimeout(this.timer);
    if (this.frame !== undefined) cancelAnimationFrame(this.frame);
    this.renderer.destroy();
  }

  private wake(): void {
    clearTimeout(this.timer);
    this.frame ??= requestAnimationFrame(() => this.draw());
  }

  private draw(): void {
    this.frame = undefined;
    const { play } = this;
    play.advance(performance.now());
    this.renderer.draw(play.scene, play.things(), this.resolution);

    const motion = { walking: play.walking, owner: play.owner.at, ownerWalks: play.owner.path.length > 0 };
    const now = { scene: play.scene, motion: JSON.stringify(motion) };
    if (now.scene !== this.told.scene || now.motion !== this.told.motion)
      this.onMotion({ ...motion, scene: now.scene });
    this.told = now;

    const wait = play.nextChangeIn();
    if (wait === 0) this.wake();
    else if (wait !== null) this.timer = setTimeout(() => this.wake(), wait);
  }
}
