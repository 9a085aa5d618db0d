// What the page shows after each recorded event: the rules of drawing/stage.py.
const data = JSON.parse(document.getElementById("data").textContent);
const [FLOOR, ROCK, STACKED, SEEN, TRAIL] = [0, 1, 2, 3, 4];

class Stage {
  constructor() {
    this.openSides = new Uint8Array(data.offsets.length);
    this.tints = new Uint8Array(data.offsets.length).fill(ROCK);
    this.stack = [];
    this.route = [];
    this.dot = null;
    this.isCarved = false;
    this.caption = data.captions.opening;
  }

  play(kind, cell, other = cell) {
    const { stack, tints } = this;
    this.caption = data.captions[kind] ?? this.caption;
    if (kind === "open" || kind === "close") {
      for (const [from, to] of [[cell, other], [other, cell]]) {
        this.openSides[from] ^= 1 << data.offsets[from].indexOf(to - from);
        if (tints[from] === ROCK) tints[from] = FLOOR;
      }
      this.dot = [other, other];
    } else if (kind === "push" || kind === "move") {
      stack.push(cell);
      tints[cell] = kind === "push" ? STACKED : TRAIL;
      this.dot = [cell, cell];
    } else if (kind === "pop") {
      tints[stack.pop()] = FLOOR;
      this.dot = stack.length ? [stack.at(-1), stack.at(-1)] : null;
    } else if (kind === "visit" && this.isCarved) {
      tints[cell] = SEEN;
      this.caption = data.captions.move;
    } else if (kind === "visit" || kind === "arrive" || kind === "between") {
      this.dot = [cell, other];
    } else if (kind === "cut") {
      for (const dropped of stack.splice(stack.length - other)) tints[dropped] = FLOOR;
    } else if (kind === "back") {
      if (stack.length) tints[stack.pop()] = FLOOR;
      this.route.push(cell);
      this.dot = [cell, cell];
    } else if (kind === "carved") {
      this.openSides.set(data.openSides);
      tints.fill(FLOOR);
      this.dot = null;
      this.isCarved = true;
    }
  }
}
