// Dataflow graphs in layers from top to bottom, after Sugiyama. A vertex has a width, and the positions of its operands.

const boxHeight = 46, layerHeight = 76, boxGap = 16;

// layered puts each vertex just above its first user. Its edges to later ones share a bend in each layer that they cross.
function layered(vertices) {
  const boxes = vertices.map(vertex => ({vertex, width: vertex.width, up: [], down: [], depth: 0, bends: []}));
  for (const box of boxes.toReversed()) {
    for (const from of box.vertex.operands) boxes[from].depth = Math.max(boxes[from].depth, box.depth + 1);
  }
  const layers = Array.from({length: most(boxes.map(box => box.depth)) + 1}, () => []), edges = [];
  const connect = (from, to, {vertex}) => {
    from.down.push(to);
    to.up.push(from);
    edges.push({from, to, bytes: vertex.bytes});
  };
  for (const box of boxes) {
    if (box.vertex.unused) box.depth = layers.length - 1;
    layers[box.depth].push(box);
    for (const source of new Set(box.vertex.operands.map(from => boxes[from]))) {
      const {bends} = source, crossed = source.depth - box.depth - 1;
      while (bends.length < crossed) {
        const bend = {width: 0, up: [], down: []};
        connect(bends.at(-1) ?? source, bend, source);
        layers[source.depth - bends.push(bend)].push(bend);
      }
      connect(bends[crossed - 1] ?? source, box, source);
    }
  }
  return {boxes, edges, layers: layers.reverse()};
}

// spread moves a layer's boxes as near to their wishes as it can without overlap,
// by pooling neighbours that would collide.
function spread(layer) {
  const pools = [], shift = pool => pool.total / pool.size;
  let edge = 0;
  for (const box of layer) {
    box.x = edge + box.width / 2;
    edge += box.width + boxGap;
    const pool = {total: box.wish - box.x, size: 1};
    while (pools.length && shift(pools.at(-1)) > shift(pool)) {
      const {total, size} = pools.pop();
      pool.total += total;
      pool.size += size;
    }
    pools.push(pool);
  }
  let i = 0;
  for (const pool of pools) for (const end = i + pool.size; i < end; i++) layer[i].x += shift(pool);
}

// place draws each box towards its neighbours, in rounds up and down, and a little towards the middle, or a long chain would drift.
function place(layers) {
  const gravity = layers.length > 24 ? 0.93 : 1;
  layers.forEach((layer, i) => layer.forEach(box => Object.assign(box, {x: 0, y: 2 + i * layerHeight + boxHeight / 2})));
  for (let round = 0; round < 15; round++) {
    const upward = round % 2 === 0;
    for (const layer of upward ? layers.toReversed() : layers) {
      for (const box of layer) {
        const near = round > 8 ? [...box.up, ...box.down] : upward ? box.down : box.up;
        box.wish = gravity * (near.length ? mean(near.map(other => other.x)) : box.x);
      }
      spread(layer.sort((a, b) => a.wish - b.wish));
    }
  }
}

// port spaces a box's edges along its side, in the order of their other ends.
function port(box, others, other) {
  const rank = others.toSorted((a, b) => a.x - b.x).indexOf(other);
  return box.x + box.width * ((rank + 1) / (others.length + 1) - 0.5);
}

// layOut gives each box its centre, and each edge its path, in a picture that starts at 0, 0.
function layOut(vertices) {
  const {boxes, edges, layers} = layered(vertices), all = layers.flat();
  place(layers);
  const left = least(all.map(box => box.x - box.width / 2)) - 12;
  for (const box of all) box.x -= left;
  for (const edge of edges) {
    const {from, to} = edge, y1 = from.y + boxHeight / 2, y2 = to.y - boxHeight / 2, y = (y1 + y2) / 2;
    const x1 = Math.round(port(from, from.down, to)), x2 = Math.round(port(to, to.up, from));
    Object.assign(edge, {x1, y1, x2, path: `M${x1},${y1}C${x1},${y} ${x2},${y} ${x2},${y2}${to.vertex ? "" : `v${boxHeight}`}`});
  }
  return {boxes, edges, width: most(all.map(box => box.x + box.width / 2)) + 36, height: (layers.length - 1) * layerHeight + boxHeight + 4};
}
