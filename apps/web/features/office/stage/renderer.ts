// The only file that knows PixiJS. It draws when it is told to, and at no other time.
import "pixi.js/unsafe-eval";
import {
  CanvasSource,
  Container,
  isWebGLSupported,
  Rectangle,
  Sprite,
  Texture,
  Ticker,
  WebGLRenderer,
} from "pixi.js";
import type { Picture } from "@/lib/pixels/picture";
import { drawBackdrop } from "../art/backdrop";
import { drawLight } from "../art/light";
import { posesOf } from "../art/people";
import { type Area, WORLD } from "../map/grid";
import type { Shown } from "../scene/play";
import type { Scene } from "../scene/scene";
import { packAtlas } from "./atlas";
import { damageBetween } from "./damage";

const EVERYTHING: Area = { x: 0, y: 0, ...WORLD };

export class Renderer {
  private readonly backdrop = new Sprite();
  private readonly things = new Container<Sprite>();
  private readonly light = new Sprite({ blendMode: "multiply" });
  private readonly world = new Container({ children: [this.backdrop, this.things, this.light] });
  private readonly scenery = new Map<Sprite, Texture>();
  private textures = new Map<Picture, Texture>();
  /** What each part was last drawn from. */
  private drawn = { backdrop: "", light: "" };
  private shown: Shown[] = [];

  private constructor(private readonly pixi: WebGLRenderer) {
    pixi.canvas.addEventListener("webglcontextrestored", () => this.paint(EVERYTHING));
  }

  /** Null where the browser has no WebGL. */
  static async create(): Promise<Renderer | null> {
    if (!isWebGLSupported()) return null;
    const pixi = new WebGLRenderer();
    await pixi.init({
      ...WORLD,
      backgroundAlpha: 0,
      antialias: false,
      preserveDrawingBuffer: true,
      skipExtensionImports: true,
    });
    // It would ask for every animation frame, only to collect textures, which this class frees itself.
    Ticker.system.stop();
    return new Renderer(pixi);
  }

  get canvas(): HTMLCanvasElement {
    return this.pixi.canvas;
  }

  /** Paints only what has changed, since without a graphics card each pixel costs. */
  draw(scene: Scene, things: Shown[], resolution: number): void {
    const isResized = this.pixi.resolution !== resolution;
    if (isResized) this.pixi.resize(WORLD.width, WORLD.height, resolution);
    const damage = this.setScenery(scene) || isResized ? [EVERYTHING] : damageBetween(this.shown, things);
    if (damage.length === 0) return;
    this.shown = things;

    if (things.some(({ frames }) => frames.some((frame) => !this.textures.has(frame))))
      this.pack(scene, things);
    for (const spare of this.things.children.slice(things.length)) spare.destroy();
    for (const [i, { picture, x, y }] of things.toSorted((a, b) => a.depth - b.depth).entries()) {
      const sprite = this.things.children[i] ?? this.things.addChild(new Sprite());
      sprite.texture = this.textures.get(picture) ?? Texture.EMPTY;
      sprite.position.set(x, y);
    }
    for (const area of damage) this.paint(area);
  }

  /** PixiJS leaves the scissor test alone. Its box counts from the bottom. */
  private paint({ x, y, width, height }: Area): void {
    const { gl, resolution: scale } = this.pixi;
    gl.enable(gl.SCISSOR_TEST);
    gl.scissor(x * scale, (WORLD.height - y - height) * scale, width * scale, height * scale);
    this.pixi.render(this.world);
  }

  destroy(): void {
    this.freeAtlas();
    this.world.destroy({ children: true });
    for (const texture of this.scenery.values()) texture.destroy(true);
    this.pixi.destroy({ removeView: true, releaseGlobalResources: true });
  }

  /** Returns whether it has changed. */
  private setScenery({ phase, lamps }: Scene): boolean {
    const replace = (sprite: Sprite, picture: Picture): void => {
      sprite.texture = new Texture({ source: sourceOf(picture) });
      this.scenery.get(sprite)?.destroy(true);
      this.scenery.set(sprite, sprite.texture);
    };
    const light = JSON.stringify([phase, lamps]);
    if (this.drawn.light === light) return false;
    if (this.drawn.backdrop !== phase) replace(this.backdrop, drawBackdrop(phase));
    if (phase !== "day") replace(this.light, drawLight(phase, lamps));
    this.light.visible = phase !== "day";
    this.drawn = { backdrop: phase, light };
    return true;
  }

  /** With every pose of everyone, and all that it held before, so that it is seldom packed again. */
  private pack({ people }: Scene, things: Shown[]): void {
    const poses = ["owner", ...people.map(({ id }) => id)]
      .map(posesOf)
      .flatMap(({ stand, walk, sit, type, wait }) =>
        [...Object.values(stand), ...Object.values(walk), ...Object.values(sit), type, wait].flat(),
      );
    const { sheet, places } = packAtlas([
      ...this.textures.keys(),
      ...poses,
      ...things.flatMap(({ frames }) => frames),
    ]);
    const source = sourceOf(sheet);
    this.freeAtlas();
    this.textures = new Map(
      [...places].map(([picture, { x, y }]) => [
        picture,
        new Texture({ source, frame: new Rectangle(x, y, picture.width, picture.height) }),
      ]),
    );
  }

  private freeAtlas(): void {
    const textures = [...this.textures.values()];
    for (const [i, texture] of textures.entries()) texture.destroy(i === textures.length - 1);
  }
}

function sourceOf({ width, height, pixels }: Picture): CanvasSource {
  const image = new ImageData(width, height);
  const bytes = new DataView(image.data.buffer);
  pixels.forEach((colour, i) => bytes.setUint32(i * 4, colour));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return new CanvasSource({ resource: canvas, scaleMode: "nearest" });
}
