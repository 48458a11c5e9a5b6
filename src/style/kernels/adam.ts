/** What decays for thousands of steps would become a denormal number, on which arithmetic is slow. */
function flushed(cells: v128, least: v128): v128 {
  return v128.and(cells, f32x4.gt(f32x4.abs(cells), least));
}

/** One step of Adam along `scale` × `gradient`. `rate` includes the correction for the moments' start at 0. */
export function adamStep(
  weights: usize,
  gradient: usize,
  means: usize,
  squares: usize,
  count: i32,
  scale: f32,
  rate: f32,
  meanDecay: f32,
  squareDecay: f32,
): void {
  const least = f32x4.splat(1e-15);
  for (let at = 0; at < count * 4; at += 16) {
    const slope = flushed(f32x4.mul(v128.load(gradient + at), f32x4.splat(scale)), least);
    const mean = f32x4.add(
      f32x4.mul(v128.load(means + at), f32x4.splat(meanDecay)),
      f32x4.mul(slope, f32x4.splat(1 - meanDecay)),
    );
    const square = f32x4.add(
      f32x4.mul(v128.load(squares + at), f32x4.splat(squareDecay)),
      f32x4.mul(f32x4.mul(slope, slope), f32x4.splat(1 - squareDecay)),
    );
    v128.store(means + at, flushed(mean, least));
    v128.store(squares + at, flushed(square, f32x4.mul(least, least)));
    const step = f32x4.div(mean, f32x4.add(f32x4.sqrt(square), f32x4.splat(1e-8)));
    v128.store(weights + at, f32x4.sub(v128.load(weights + at), f32x4.mul(step, f32x4.splat(rate))));
  }
}
