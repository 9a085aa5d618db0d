// The controls: watching the recording, or walking the maze yourself.
const total = data.events.length;
const kindAt = (at) => data.kinds[data.events[at][0]];
const first = kindAt(0) === "carved" ? 1 : 0;
const arrival = data.events.findIndex((_, at) => kindAt(at) === "arrive") + 1;
const pauses = [arrival, ...data.held.map((at) => at + 1)];
let stage = new Stage();
let position = 0;
let request = null; // The pending animation frame, while the recording plays.
let walk = null; // The reader's own stage, while they play.

function seek(target) {
  target = Math.max(first, Math.min(total, target));
  if (target < position) [stage, position] = [new Stage(), 0];
  for (; position < target; position++) {
    stage.play(kindAt(position), data.events[position].slice(1));
  }
  byId("scrub").value = position;
  paint(stage);
}

function pause() {
  cancelAnimationFrame(request);
  request = null;
  byId("play").textContent = "Play";
}

function play() {
  if (position === total) seek(first);
  byId("play").textContent = "Pause";
  let clock = performance.now();
  const tick = (now) => {
    const stepTime = 1000 / 2 ** byId("speed").valueAsNumber;
    const due = Math.floor(Math.min(now - clock, Math.max(stepTime, 250)) / stepTime);
    if (due > 0) {
      seek(Math.min(position + due, ...pauses.filter((pause) => pause > position)));
      clock = now - ((now - clock) % stepTime);
      // Together, the held cuts last no longer than the steps do at this speed.
      const hold = Math.min(1000 * data.hold, (total * stepTime) / data.held.length);
      if (pauses.includes(position)) clock = now + (position === arrival ? 1000 * data.rest : hold);
    }
    if (position === total) pause();
    else request = requestAnimationFrame(tick);
  };
  request = requestAnimationFrame(tick);
}

function jump(target) {
  pause();
  seek(target);
}

function beginWalk() {
  walk = new Stage();
  walk.play("carved", []);
  enter(data.start);
}

// Stepping back where you came from pops the stack, so it holds the way you have come.
function enter(cell) {
  if (cell === walk.stack.at(-2)) walk.play("pop", [last(walk.stack)]);
  else walk.play("move", [cell]);
  if (data.goals.includes(cell)) {
    walk.play("arrive", [cell]);
    walk.route = [...walk.stack].reverse();
  }
  paint(walk);
}

// Take the passage that best matches a direction, if any is near it.
function head(towardX, towardY) {
  if (walk.route.length) return false;
  const here = walk.stack.at(-1);
  const [x, y] = center(here);
  let [best, bestMatch] = [null, 0.6];
  data.offsets[here].forEach((step, side) => {
    if (!step || !((data.openSides[here] >> side) & 1)) return;
    const [nextX, nextY] = center(here + step);
    const match = Math.cos(Math.atan2(nextY - y, nextX - x) - Math.atan2(towardY, towardX));
    if (match > bestMatch) [best, bestMatch] = [here + step, match];
  });
  if (best !== null) enter(best);
  return best !== null;
}

function follow(event) {
  if (!walk || !event.buttons) return;
  const [targetX, targetY] = pointed(event);
  for (let nearest = Infinity; ; ) {
    const [x, y] = center(walk.stack.at(-1));
    const distance = Math.hypot(targetX - x, targetY - y);
    const isThere = distance < (data.square ? 0.7 : 0.45);
    if (isThere || distance >= nearest || !head(targetX - x, targetY - y)) return;
    nearest = distance;
  }
}

const DIRECTIONS = {
  ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0],
  KeyW: [0, -1], KeyD: [1, 0], KeyS: [0, 1], KeyA: [-1, 0],
  KeyQ: [-1, -1], KeyE: [1, -1], KeyZ: [-1, 1], KeyC: [1, 1],
};

addEventListener("keydown", (event) => {
  const direction = DIRECTIONS[event.code];
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (walk && direction) head(...direction);
  else if (walk || event.target.matches("input")) return;
  else if (event.key === "ArrowRight") jump(position + 1);
  else if (event.key === "ArrowLeft") jump(position - 1);
  else if (event.key === " " && !event.target.matches("button")) byId("play").click();
  else return;
  event.preventDefault();
});
canvas.addEventListener("pointerdown", follow);
canvas.addEventListener("pointermove", follow);
byId("play").onclick = () => (request === null ? play() : pause());
byId("back").onclick = () => jump(position - 1);
byId("forward").onclick = () => jump(position + 1);
byId("scrub").oninput = (event) => jump(event.target.valueAsNumber);
byId("restart").onclick = beginWalk;
byId("mode").onclick = () => {
  const toWalk = !walk;
  walk = null;
  jump(position);
  byId("mode").textContent = toWalk ? "Watch" : "Solve it yourself";
  byId("watching").hidden = toWalk;
  byId("playing").hidden = !toWalk;
  canvas.classList.toggle("playing", toWalk);
  if (toWalk) beginWalk();
};

Object.assign(byId("scrub"), { min: first, max: total });
byId("speed").value = Math.log2(Math.max(12, total / 40));
seek(first);
if (!matchMedia("(prefers-reduced-motion: reduce)").matches) play();
