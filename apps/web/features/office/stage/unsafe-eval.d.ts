// PixiJS ships this entry without types. It replaces the code that would otherwise need `eval`.
declare module "pixi.js/unsafe-eval";
