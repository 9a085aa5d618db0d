// Draws a stage on the canvas, and its stack in the panel.
const byId = (id) => document.getElementById(id);
const canvas = byId("maze");
const pen = canvas.getContext("2d");
const center = (cell) => data.centers.slice(2 * cell, 2 * cell + 2);
const zoom = Math.min(2 * Math.ceil(devicePixelRatio / 2), 8192 / Math.max(...data.size));
[canvas.width, canvas.height] = data.size.map((length) => Math.ceil(length * zoom));
const toFitWindow = `calc((100vh - 9rem) * ${data.size[0] / data.size[1]})`;
canvas.style.width = `max(min(${2 * data.size[0]}px, ${toFitWindow}), ${data.size[0] / 2}px)`;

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
  const wayIn = entrance?.[0] === route.at(-1) ? entrance[1] : [];
  return [wayOut, ...ways, wayIn].flat();
}

function paintMaze(stage) {
  pen.reset();
  pen.scale(zoom, zoom);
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
  if (stage.isCarved) fill(data.marks.reduce(trace, new Path2D()), data.goalColor);
  if (stage.dot) {
    const [[x, y], [otherX, otherY]] = stage.dot.map(center);
    const dot = new Path2D();
    dot.arc((x + otherX) / 2, (y + otherY) / 2, data.radius, 0, 2 * Math.PI);
    fill(dot, data.dotColor);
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
    const row = data.rowStarts.findLastIndex((start) => start <= cell);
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
