// Draws a stage on the canvas, and its stack in the panel.
const byId = (id) => document.getElementById(id);
const canvas = byId("maze");
const pen = canvas.getContext("2d");
const center = (cell) => data.centers.slice(2 * cell, 2 * cell + 2);
const halfway = ([one, other]) => center(one).map((part, axis) => (part + center(other)[axis]) / 2);
const [MOST_ENLARGED, LEAST_DOT, RING, RING_WIDTH] = [4, 4, 10, 2]; // The last three in CSS pixels.
const MOST_CANVAS_SIDE = 4096; // What a phone's browser allows.
let zoom = 1; // Canvas pixels to each of the picture's.
let pixel = 1; // A CSS pixel, in cell widths.

function fitCanvas() {
  const { clientWidth, clientHeight } = canvas.parentElement;
  const scale = Math.min(MOST_ENLARGED, clientWidth / data.size[0], clientHeight / data.size[1]);
  [canvas.style.width, canvas.style.height] = data.size.map((length) => `${length * scale}px`);
  const pinched = scale * visualViewport.scale;
  zoom = Math.min(pinched * Math.max(2, devicePixelRatio), MOST_CANVAS_SIDE / Math.max(...data.size));
  [canvas.width, canvas.height] = data.size.map((length) => Math.ceil(length * zoom));
  pixel = 1 / (pinched * data.scale);
}

function circle([x, y], radius) {
  const path = new Path2D();
  path.arc(x, y, radius, 0, 2 * Math.PI);
  return path;
}

// Where cells are tiny, a ring shows where a mark is without hiding the walls around it.
function ring(point, color) {
  if (data.radius < LEAST_DOT * pixel) stroke(circle(point, RING * pixel), color, RING_WIDTH * pixel);
}

function trace(path, points) {
  path.moveTo(points[0], points[1]);
  for (let at = 2; at < points.length; at += 2) path.lineTo(points[at], points[at + 1]);
  return path;
}

function fill(path, color) {
  pen.fillStyle = color;
  pen.fill(path);
}

function stroke(path, color, width) {
  pen.strokeStyle = color;
  pen.lineWidth = width;
  pen.lineCap = data.square ? "square" : "round";
  pen.lineJoin = data.square ? "miter" : "round";
  if (width) pen.stroke(path);
}

function paintFloors(stage) {
  const areas = new Map(); // One path a colour leaves no seams between cells.
  for (const cell in data.floors) {
    const tint = stage.tints[cell];
    const color = (stage.isCarved && tint === FLOOR && data.heat[cell]) || data.tints[tint];
    if (!areas.has(color)) areas.set(color, new Path2D());
    trace(areas.get(color), data.floors[cell]);
  }
  for (const [color, area] of areas) fill(area, color);
}

// A route is kept as it is walked home: from the goal to the start.
function routePoints(route) {
  const [entrance, exit] = data.outside;
  const ways = route.map((cell, at) => data.ways[`${route[at - 1]} ${cell}`] ?? center(cell));
  const wayOut = exit?.[0] === route[0] ? exit[1] : [];
  const wayIn = entrance?.[0] === last(route) ? entrance[1] : [];
  return [wayOut, ...ways, wayIn].flat();
}

function paintMaze(stage) {
  pen.setTransform(zoom, 0, 0, zoom, 0, 0);
  pen.clearRect(0, 0, canvas.width, canvas.height);
  pen.translate(...data.origin);
  pen.scale(data.scale, data.scale);
  pen.fillStyle = data.wallColor;
  if (data.solid) pen.fillRect(0, 0, ...data.solid);
  paintFloors(stage);
  const walls = new Path2D();
  for (const [cell, side, points] of data.walls) {
    if (!((stage.openSides[cell] >> side) & 1)) trace(walls, points);
  }
  stroke(walls, data.wallColor, data.wallWidth);
  if (stage.route.length) {
    stroke(trace(new Path2D(), routePoints(stage.route)), data.dotColor, data.lineWidth);
  }
  if (stage.isCarved) {
    fill(data.marks.reduce(trace, new Path2D()), data.goalColor);
    for (const goal of data.goals) ring(center(goal), data.goalColor);
  }
  if (stage.dot) {
    fill(circle(halfway(stage.dot), Math.max(data.radius, LEAST_DOT * pixel)), data.dotColor);
    ring(halfway(stage.dot), data.dotColor);
  }
}

function paint(stage) {
  paintMaze(stage);
  const caption = byId("caption");
  if (caption.textContent !== stage.caption) caption.textContent = stage.caption;
  caption.classList.toggle("arrived", stage.caption === data.captions.arrive);
  byId("stack").hidden = !stage.hasStack;
  byId("depth").textContent = stage.stack.length;
  const entries = stage.stack.slice(-12).reverse().map((cell, at) => {
    const row = data.rowStarts.filter((start) => start <= cell).length - 1;
    const entry = document.createElement("li");
    entry.textContent = `(${row}, ${cell - data.rowStarts[row]})`;
    if (at < stage.lit || !at) entry.style.background = data.tints[at < stage.lit ? LIT : STACKED];
    return entry;
  });
  byId("entries").replaceChildren(...entries);
}

// Where on the grid a pointer is, in cell widths.
function pointed(event) {
  const box = canvas.getBoundingClientRect();
  const shares = [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
  return shares.map((share, axis) => (share * data.size[axis] - data.origin[axis]) / data.scale);
}
