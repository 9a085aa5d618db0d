// The canvas: its size, and the scene's four shapes on it. Lengths are in cell widths.
const byId = (id) => document.getElementById(id);
const canvas = byId("maze");
const pen = canvas.getContext("2d");
const MOST_ENLARGED = 4;
const MOST_CANVAS_SIDE = 4096; // What a phone's browser allows.
let zoom = 1; // Canvas pixels to each of the picture's.
let pixel = 1; // A CSS pixel.

function fitCanvas() {
  const { clientWidth, clientHeight } = canvas.parentElement;
  const scale = Math.min(MOST_ENLARGED, clientWidth / data.size[0], clientHeight / data.size[1]);
  [canvas.style.width, canvas.style.height] = data.size.map((length) => `${length * scale}px`);
  const pinched = scale * visualViewport.scale;
  zoom = Math.min(pinched * Math.max(2, devicePixelRatio), MOST_CANVAS_SIDE / Math.max(...data.size));
  [canvas.width, canvas.height] = data.size.map((length) => Math.ceil(length * zoom) || 1);
  pixel = 1 / (pinched * data.scale);
}

function clearCanvas() {
  pen.setTransform(1, 0, 0, 1, 0, 0);
  pen.clearRect(0, 0, canvas.width, canvas.height);
  pen.scale(zoom, zoom);
  pen.translate(...data.origin);
  pen.scale(data.scale, data.scale);
}

function overlay(picture) {
  pen.save();
  pen.setTransform(1, 0, 0, 1, 0, 0);
  pen.drawImage(picture, 0, 0);
  pen.restore();
}

// Where on the grid a pointer is.
function pointed(event) {
  const box = canvas.getBoundingClientRect();
  const shares = [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
  return shares.map((share, axis) => (share * data.size[axis] - data.origin[axis]) / data.scale);
}

// Add lines, each x, y, x, y and so on, to a path.
function trace(path, lines, x = 0, y = 0, unit = 1) {
  for (const line of lines) {
    path.moveTo(x + line[0] * unit, y + line[1] * unit);
    for (let at = 2; at < line.length; at += 2) path.lineTo(x + line[at] * unit, y + line[at + 1] * unit);
  }
  return path;
}

function circle([x, y], radius) {
  const path = new Path2D();
  path.arc(x, y, radius, 0, 2 * Math.PI);
  return path;
}

function fill(path, color) {
  pen.fillStyle = color;
  pen.fill(path);
}

function stroke(path, color, width) {
  pen.strokeStyle = color;
  pen.lineWidth = width;
  pen.lineCap = data.isSquare ? "square" : "round";
  pen.lineJoin = data.isSquare ? "miter" : "round";
  if (width) pen.stroke(path);
}

function write({ text, center, size, color }) {
  const fontSize = 20; // And then scaled, since browsers round or enlarge a tiny font.
  pen.save();
  pen.translate(...center);
  pen.scale(size / fontSize, size / fontSize);
  Object.assign(pen, { font: `${fontSize}px sans-serif`, textAlign: "center", fillStyle: color });
  pen.fillText(text, 0, data.baseline * fontSize, (data.passage * fontSize) / size);
  pen.restore();
}

function drawShape(shape) {
  if (shape.paths) stroke(trace(new Path2D(), shape.paths), shape.color, shape.width);
  else if (shape.polygons) fill(trace(new Path2D(), shape.polygons), shape.color);
  else if (shape.radius) fill(circle(shape.center, shape.radius), shape.color);
  else write(shape);
}
