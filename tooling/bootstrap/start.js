// `npm start` is `npm run jarvis -- start`.
process.argv.splice(2, 0, "start");
await import("./jarvis.js");

export {};
