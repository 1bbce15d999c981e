import type { Pen } from './pen.js';
import type { Stage } from './stage.js';
import type { Theme } from './theme.js';

/** A puff of particles. Lengths are in field units, and times in seconds. */
export interface Burst {
  colors: readonly string[];
  count: number;
  /** The fastest that one flies outward. */
  speed: number;
  radius: number;
  /** Added to every particle's velocity. */
  driftX?: number;
  driftY?: number;
  gravity?: number;
  seconds?: number;
}

interface Particle {
  x: number;
  y: number;
  velocityX: number;
  velocityY: number;
  gravity: number;
  /** The radius of a dot, or the size of a text. */
  size: number;
  age: number;
  seconds: number;
  color?: string;
  text?: string;
}

const MAX_PARTICLES = 200;

/** Particles, numbers that pop, and shake. Reduced motion leaves only the numbers, standing still. */
export class Effects {
  readonly #stage: Stage;
  readonly #theme: Theme;
  #particles: Particle[] = [];

  constructor(stage: Stage, theme: Theme) {
    this.#stage = stage;
    this.#theme = theme;
  }

  burst(x: number, y: number, burst: Burst): void {
    const { colors, count, speed, radius, driftX = 0, driftY = 0, gravity = 0, seconds = 0.5 } = burst;
    for (let i = 0; i < count && !this.#theme.calm && this.#particles.length < MAX_PARTICLES; i++) {
      const angle = ((i + Math.random()) / count) * 2 * Math.PI;
      const vary = (): number => 0.5 + Math.random() / 2;
      const pace = speed * vary();
      const [velocityX, velocityY] = [driftX + Math.cos(angle) * pace, driftY + Math.sin(angle) * pace];
      const color = colors[i % colors.length];
      this.#particles.push({
        x,
        y,
        velocityX,
        velocityY,
        gravity,
        color,
        size: radius * vary(),
        age: 0,
        seconds: seconds * vary(),
      });
    }
  }

  /** A text that swells, rises and shrinks away. */
  pop(x: number, y: number, text: string, size: number): void {
    // Texts have room of their own beyond a burst's, which only a run that is played in an instant can fill.
    if (this.#particles.length >= 2 * MAX_PARTICLES) return;
    const velocityY = this.#theme.calm ? 0 : -size * 2;
    this.#particles.push({ x, y, velocityX: 0, velocityY, gravity: 0, text, size, age: 0, seconds: 0.7 });
  }

  /** Shakes the canvas by a few CSS pixels. */
  shake(pixels: number): void {
    if (this.#theme.calm) return;
    // It also swells a little, so that no edge shows.
    const step = (way: number): string => `translate(${way * pixels}px,${-way * pixels * 0.6}px) scale(1.04)`;
    this.#stage.canvas?.animate({ transform: ['none', step(1), step(-0.8), step(0.5), step(-0.2), 'none'] }, 300);
  }

  clear(): void {
    this.#particles = [];
  }

  /** Lets `ms` pass, and says whether anything is left. */
  advance(ms: number): boolean {
    if (!this.#particles.length) return false;
    const seconds = ms / 1000;
    this.#particles = this.#particles.filter((particle) => {
      particle.velocityY += particle.gravity * seconds;
      particle.x += particle.velocityX * seconds;
      particle.y += particle.velocityY * seconds;
      return (particle.age += seconds) < particle.seconds;
    });
    return true;
  }

  /** The view calls this where the effects belong in its order. With a camera, pass a pen that has it. */
  draw(pen?: Pen): void {
    for (const { x, y, size, age, seconds, color, text } of this.#particles) {
      pen ??= this.#stage.pen;
      const { context } = pen;
      const left = 1 - age / seconds;
      if (text) {
        const swell = this.#theme.calm ? 1 : Math.min(1, 0.4 + age * 8, left * 4);
        pen.at(x, y, 0, swell, () => pen!.text(text, 0, 0, size));
      } else {
        context.fillStyle = color!;
        context.beginPath();
        context.arc(x, y, size * Math.sqrt(left), 0, 2 * Math.PI);
        context.fill();
      }
    }
  }
}
