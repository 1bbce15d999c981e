// Fill in these classes, one step at a time. README.md has the steps.
// Lengths are in metres and times in seconds. y is up, and the ground is at y = 0.

/** What to draw, and where. This one is done for you. */
export class Point {
  constructor(x, y, character) {
    this.x = x;
    this.y = y;
    this.character = character;
  }
}

export class Actor {}

export class Obstacle {}

export class Pig {}

export class Bird {}

export class RedBird {}

export class YellowBird {}

export class Phase {}
