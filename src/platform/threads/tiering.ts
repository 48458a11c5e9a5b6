let ownsProcess = false;

/** V8's flags hold for the whole process, so only the command, never the library, may set them. */
export function claimProcess(): void {
  ownsProcess = true;
}

/** Node waits at exit for V8 to finish optimising a grammar, which takes longer than the whole of a short run. */
export function tuneForShortRun(): void {
  if (ownsProcess) process.getBuiltinModule("node:v8").setFlagsFromString("--wasm-tiering-budget=1000000000");
}
