import type { ReactNode } from "react";
import { percent } from "@/lib/format";
import { useMessages } from "@/lib/i18n";
import type { Leaderboard } from "@/lib/types";
import { messages } from "./messages";

const [WIDTH, HEIGHT] = [230, 190];
const TICKS = [0, 0.5, 1];

/** What was forecast against what happened. A dot's area is the size of its sample. */
export function Calibration({ bands }: { bands: Leaderboard["calibration"] }): ReactNode {
  const t = useMessages(messages);
  const most = Math.max(...bands.map(({ forecasts }) => forecasts));
  const dots = bands.map(({ meanProbability, workedShare, forecasts }) => ({
    cx: WIDTH * meanProbability,
    cy: HEIGHT * (1 - workedShare),
    r: 3 + 6 * Math.sqrt(forecasts / most),
    text: t.band(percent(meanProbability), percent(workedShare), forecasts),
  }));
  return (
    <svg
      role="img"
      aria-label={`${t.calibration}. ${dots.map(({ text }) => text).join(". ")}`}
      viewBox={`-50 -12 ${WIDTH + 68} ${HEIGHT + 48}`}
      className="mx-auto max-h-64 w-full fill-muted text-[11px]"
    >
      {TICKS.map((tick) => (
        <g key={tick}>
          <path d={`M0 ${HEIGHT * tick}H${WIDTH}M${WIDTH * tick} 0V${HEIGHT}`} className="stroke-line" />
          <text x={-10} y={HEIGHT * (1 - tick) + 4} textAnchor="end">
            {percent(tick)}
          </text>
          <text x={WIDTH * tick} y={HEIGHT + 20} textAnchor="middle">
            {percent(tick)}
          </text>
        </g>
      ))}
      <text x={WIDTH / 2} y={HEIGHT + 34} textAnchor="middle">
        {t.said}
      </text>
      <text transform={`translate(-41 ${HEIGHT / 2}) rotate(-90)`} textAnchor="middle">
        {t.happened}
      </text>
      <path d={`M0 ${HEIGHT}L${WIDTH} 0`} strokeDasharray="4 4" className="stroke-edge" />
      {dots.map(({ text, ...dot }) => (
        <circle key={text} {...dot} className="fill-accent/80">
          <title>{text}</title>
        </circle>
      ))}
    </svg>
  );
}
