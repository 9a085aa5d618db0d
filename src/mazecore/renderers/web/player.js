// The controls: watching the recording, or walking the maze yourself.
const total = data.events.length;
const kindAt = (at) => data.kinds[data.events[at][0]];
const first = kindAt(0) === "carved" ? 1 : 0;
const arrival = data.events.findIndex((_, at) => kindAt(at) === "arrive") + 1;
const pauses = [arrival, ...data.held.map((at) => at + 1)];
const stepsASecond = () => 2 ** byId("speed").valueAsNumber;
let stage = new Stage();
let position = 0;
let request = null; // The pending animation frame, while the recording plays.
let walk = new Walk();
let isWalking = false;
let isTabbing = false; // Whether the focus got where it is by the Tab key.

const show = () => paint(isWalking ? walk : stage);

function refit() {
  fitCanvas();
  show();
}

function seek(target) {
  target = Math.max(first, Math.min(total, target));
  if (target < position) [stage, position] = [new Stage(), 0];
  for (; position < target; position++) {
    stage.play(kindAt(position), data.events[position].slice(1));
  }
  byId("scrub").value = position;
  show();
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
    const stepTime = 1000 / stepsASecond();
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

function showSpeed() {
  const speed = Number(stepsASecond().toPrecision(2));
  byId("pace").textContent = `${speed} ${speed === 1 ? "step" : "steps"}/s`;
}

function follow(event) {
  const isPressed = event.isPrimary && event.buttons === 1 && !event.ctrlKey;
  if (!isWalking || !isPressed) return;
  walk.follow(pointed(event));
  show();
}

const DIRECTIONS = {
  ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0],
  KeyW: [0, -1], KeyD: [1, 0], KeyS: [0, 1], KeyA: [-1, 0],
  KeyQ: [-1, -1], KeyE: [1, -1], KeyZ: [-1, 1], KeyC: [1, 1],
};

// A control that was only clicked keeps the focus, but must not keep the keys.
const isForControl = (event) =>
  isTabbing && event.target.matches(event.key === " " ? "button" : "input");

addEventListener("keydown", (event) => {
  if (event.key === "Tab") isTabbing = true;
  if (event.ctrlKey || event.metaKey || event.altKey || isForControl(event)) return;
  if (isWalking && event.code in DIRECTIONS) walk.head(DIRECTIONS[event.code]);
  else if (!isWalking && event.key === "ArrowRight") jump(position + 1);
  else if (!isWalking && event.key === "ArrowLeft") jump(position - 1);
  else if (event.key !== " ") return;
  else if (!isWalking) byId("play").click();
  event.preventDefault();
  if (isWalking) show();
});
addEventListener("keyup", (event) => {
  if (event.key === " " && !isForControl(event)) event.preventDefault();
});
addEventListener("pointerdown", () => (isTabbing = false));
canvas.addEventListener("pointerdown", follow);
canvas.addEventListener("pointermove", follow);
byId("play").onclick = () => (request === null ? play() : pause());
byId("back").onclick = () => jump(position - 1);
byId("forward").onclick = () => jump(position + 1);
byId("scrub").oninput = (event) => jump(event.target.valueAsNumber);
byId("speed").oninput = showSpeed;
byId("restart").onclick = () => {
  walk = new Walk();
  show();
};
byId("mode").onclick = () => {
  isWalking = !isWalking;
  byId("mode").textContent = isWalking ? "Watch" : "Solve it yourself";
  byId("watching").hidden = isWalking;
  byId("playing").hidden = !isWalking;
  canvas.classList.toggle("playing", isWalking);
  jump(position);
};
new ResizeObserver(refit).observe(canvas.parentElement);
visualViewport.addEventListener("resize", refit);

Object.assign(byId("scrub"), { min: first, max: total });
byId("speed").value = Math.log2(Math.max(12, total / 40));
showSpeed();
fitCanvas();
seek(first);
if (!matchMedia("(prefers-reduced-motion: reduce)").matches) play();
