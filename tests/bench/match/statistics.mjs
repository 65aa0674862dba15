const toElo = (share) => -400 * Math.log10(1 / Math.min(Math.max(share, 1e-4), 1 - 1e-4) - 1);
const toShare = (elo) => 1 / (1 + 10 ** (-elo / 400));
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** The two games of an opening are not independent, so a pair is the unit of all that follows. */
function moments(pairs) {
  const shares = pairs.map(({ points }) => mean(points));
  const share = mean(shares);
  return { share, variance: mean(shares.map((value) => (value - share) ** 2)) };
}

/** The first player's lead, with its 95% interval. */
export function estimateElo(pairs) {
  const { share, variance } = moments(pairs);
  const margin = 1.96 * Math.sqrt(variance / pairs.length);
  return { share, elo: toElo(share), low: toElo(share - margin), high: toElo(share + margin) };
}

/** The bound on the log-likelihood ratio for a 5% chance of either wrong verdict. */
export const RATIO_BOUND = Math.log(0.95 / 0.05);
/** With fewer pairs, the variance is too rough a guess. */
const FEWEST_PAIRS = 20;
/** So that a match in which every pair ends alike still comes to a verdict. */
const LEAST_VARIANCE = 0.005;

/** The sequential test: evidence that the lead is `highElo` rather than `lowElo`, in the normal approximation. */
export function logLikelihoodRatio(pairs, [lowElo, highElo]) {
  const { share, variance } = moments(pairs);
  if (pairs.length < FEWEST_PAIRS) return 0;
  const [low, high] = [toShare(lowElo), toShare(highElo)];
  return (pairs.length * (high - low) * (2 * share - low - high)) / (2 * Math.max(variance, LEAST_VARIANCE));
}

export function summarise(pairs) {
  const games = pairs.flatMap(({ points }) => points);
  const [wins, draws, losses] = [1, 0.5, 0].map((points) => games.filter((game) => game === points).length);
  const { share, elo, low, high } = estimateElo(pairs);
  const faults = pairs.flatMap((pair) => pair.faults);
  const tally = [...new Set(faults)].map(
    (kind) => `${faults.filter((fault) => fault === kind).length} ${kind}`,
  );
  return (
    `${games.length} games, +${wins} =${draws} -${losses}, ${(100 * share).toFixed(1)}%, ` +
    `Elo ${elo.toFixed(0)} [${low.toFixed(0)}, ${high.toFixed(0)}], faults: ${tally.join(", ") || "none"}`
  );
}
