import type { Box } from "../painter";
import { mix, palette } from "../palette";
import { box, lerp, oval, placed, scatter, shape } from "../shapes";
import { type Light, SUNRISE, SUNSET } from "./light";
import { type CityScene, type Context, HORIZON, SKY, SUNSET_X } from "./town";

export function paintSky(context: Context, { visible, time }: CityScene, light: Light): void {
  if (visible.y > HORIZON) return;
  const dimmed = (colour: string): string =>
    mix(colour, mix(palette.blue, palette.navy, 0.6), light.tint * 1.7 * (1 - light.night));
  const high = mix(mix(palette.sky, palette.blue, 0.3), palette.violet, light.glow * 0.8);
  const low = mix(palette.sky, mix(palette.orange, palette.yellow, 0.35), light.glow * 1.2);
  const gradient = context.createLinearGradient(0, -SKY - 30, 0, HORIZON - 30);
  gradient.addColorStop(0, dimmed(mix(high, palette.night, light.night)));
  gradient.addColorStop(
    0.55,
    dimmed(
      mix(mix(palette.sky, palette.pink, light.glow), mix(palette.navy, palette.night, 0.5), light.night),
    ),
  );
  gradient.addColorStop(1, dimmed(mix(low, palette.navy, light.night ** 3)));
  context.fillStyle = gradient;
  context.fillRect(visible.x - 2, visible.y - 2, visible.width + 4, HORIZON - visible.y + 6);

  context.save();
  if (light.night > 0.5) stars(context, visible, time, light.night * 2 - 1);
  context.globalAlpha = 1;
  sunOrMoon(context, light);
  const cloud = dimmed(
    mix(mix(palette.white, palette.pink, light.glow * 0.7), palette.navy, light.night ** 2),
  );
  for (let number = 0; number < 8; number++) {
    const x = ((number * 290 + scatter(number) * 120 + time * 0.5) % 2320) - 660;
    placed(context, { x, y: -8 - scatter(number + 20) * 45 }, () => {
      shape(context, cloud, "M-38 0a9 9 0 0 1 4-17a16 16 0 0 1 29-8a13 13 0 0 1 23 7a9 9 0 1 1 8 18z");
    });
  }
  context.restore();
}

function stars(context: Context, visible: Box, time: number, brightness: number): void {
  for (let star = 0; star < 90; star++) {
    const [x, y] = [scatter(star) * 2000 - 500, 20 - scatter(star + 100) ** 1.5 * 260];
    if (y < visible.y) continue;
    context.globalAlpha = brightness * (0.7 + 0.3 * Math.sin(time / 2 + star));
    box(context, palette.cream, x, y, 2.6, 2.6, 1);
  }
}

/** Each rises in the east, on the right, and sinks behind the hills on the left. */
function sunOrMoon(context: Context, { hour, glow }: Light): void {
  const [rise, set] = [SUNRISE - 0.75, SUNSET + 0.75];
  const isDay = hour >= rise && hour < set;
  const share = isDay ? (hour - rise) / (set - rise) : ((hour - set + 24) % 24) / (24 - set + rise);
  const altitude = Math.min(1, Math.sin(share * Math.PI) * 1.9);
  const at = {
    x: lerp(735, SUNSET_X - 10, share),
    y: lerp(HORIZON + 12, -40, Math.sin((altitude * Math.PI) / 2)),
  };
  placed(context, at, () => {
    if (!isDay) {
      shape(context, palette.cream, "M4-18a18 18 0 1 0 13 26a16 16 0 0 1-13-26z");
      return;
    }
    context.globalAlpha = 0.3;
    oval(context, palette.cream, 0, 0, 29);
    context.globalAlpha = 1;
    oval(context, mix(palette.yellow, palette.cream, glow * 0.5), 0, 0, 20);
  });
}
