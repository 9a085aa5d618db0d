// The reader's own walk through the maze.
class Walk extends Stage {
  constructor() {
    super();
    this.play("carved", []);
    this.enter(data.start);
  }

  // Stepping back where you came from pops the stack, so it holds the way you have come.
  enter(cell) {
    const { stack } = this;
    if (cell === last(stack)) this.play("between", [cell]);
    else if (cell === stack[stack.length - 2]) this.play("pop", [last(stack)]);
    else this.play("move", [cell]);
    this.caption = data.hasRoute ? "Find the star" : data.captions["no-route"];
    if (data.goals.includes(cell)) {
      this.play("arrive", [cell]);
      this.route = [...stack].reverse();
    }
  }

  // Where the dot can be next. Like the dot, each place is halfway between two cells.
  places() {
    const [here, there] = this.dot;
    if (here !== there) return [[here, here], [there, there]];
    const open = data.offsets[here].filter((step, side) => step && (this.openSides[here] >> side) & 1);
    return open.map((step) => [data.hasBlocks ? here : here + step, here + step]);
  }

  // Return the next place that best matches a direction, if any is near it.
  placeToward(towardX, towardY) {
    if (this.route.length) return null;
    const [x, y] = halfway(this.dot);
    let [best, bestMatch] = [null, 0.6];
    for (const place of this.places()) {
      const [nextX, nextY] = halfway(place);
      const match = Math.cos(Math.atan2(nextY - y, nextX - x) - Math.atan2(towardY, towardX));
      if (match > bestMatch) [best, bestMatch] = [place, match];
    }
    return best;
  }

  goTo(place) {
    if (place[0] === place[1]) this.enter(place[0]);
    else this.play("between", place);
  }

  head(direction) {
    const place = this.placeToward(...direction);
    if (place) this.goTo(place);
  }

  // Go toward a point for as long as that leads nearer to it.
  follow([targetX, targetY]) {
    const toTarget = (place) => [targetX - halfway(place)[0], targetY - halfway(place)[1]];
    const distance = (place) => Math.hypot(...toTarget(place));
    const leastGain = 0.1; // Or a finger on the line between two cells would shake the dot.
    for (;;) {
      const place = this.placeToward(...toTarget(this.dot));
      if (!place || distance(place) > distance(this.dot) - leastGain) return;
      this.goTo(place);
    }
  }
}
