// A picture that can be dragged and zoomed: by mouse, wheel, touch or keys.

// viewport calls onView with the scale and the part of the content that shows, at most once for each frame.
function viewport(content, onView) {
  const pointers = new Map(), view = {x: 0, y: 0, scale: 1};
  let size = {width: 1, height: 1}, waiting = false, travelled = 0;
  const element = svg("svg", {class: "viewport flow", tabindex: 0, role: "application", "aria-label": "Graph"}, content);
  const frame = () => element.getBoundingClientRect();
  const fitting = () => Math.min(frame().width / size.width, frame().height / size.height, 1) || 1;

  function draw() {
    const {x, y, scale} = view, {width, height} = frame();
    waiting = false;
    content.setAttribute("transform", `scale(${scale}) translate(${-x} ${-y})`);
    onView(scale, {left: x, top: y, right: x + width / scale, bottom: y + height / scale});
  }
  function pan(dx, dy) {
    const {width, height} = frame(), across = width / view.scale / 2, down = height / view.scale / 2;
    view.x = clamp(view.x - dx / view.scale, -across, size.width - across);
    view.y = clamp(view.y - dy / view.scale, -down, size.height - down);
    if (!waiting) requestAnimationFrame(draw);
    waiting = true;
  }
  // zoom holds a point of the window still, or else the middle.
  function zoom(factor, at) {
    const {left, top, width, height} = frame(), x = at ? at.clientX - left : width / 2, y = at ? at.clientY - top : height / 2;
    const scale = clamp(view.scale * factor, fitting() / 2, 3), moved = 1 / view.scale - 1 / scale;
    Object.assign(view, {x: view.x + x * moved, y: view.y + y * moved, scale});
    pan(0, 0);
  }
  function centre(x, y, scale) {
    Object.assign(view, {x: x - frame().width / scale / 2, y: y - frame().height / scale / 2, scale});
    draw();
  }
  function shows(x, y) {
    const inside = (n, length) => 0.1 * length < n * view.scale && n * view.scale < 0.9 * length;
    return inside(x - view.x, frame().width) && inside(y - view.y, frame().height);
  }
  function fit(newSize = size) {
    size = newSize;
    centre(size.width / 2, size.height / 2, fitting());
  }
  function drag(event) {
    const last = pointers.get(event.pointerId);
    if (!last) return;
    const other = [...pointers.values()].find(pointer => pointer !== last), dx = event.clientX - last.clientX, dy = event.clientY - last.clientY;
    const distance = from => Math.hypot(from.clientX - other.clientX, from.clientY - other.clientY) || 1;
    pointers.set(event.pointerId, event);
    if (other) zoom(distance(event) / distance(last), other);
    else pan(dx, dy);
    if ((travelled += Math.hypot(dx, dy)) > 4) element.setPointerCapture(event.pointerId); // so that it ends in no click on an op
  }
  const keys = {
    ArrowLeft: () => pan(80, 0), ArrowRight: () => pan(-80, 0), ArrowUp: () => pan(0, 80), ArrowDown: () => pan(0, -80),
    "+": () => zoom(1.5), "=": () => zoom(1.5), "-": () => zoom(1 / 1.5), 0: () => fit(),
  };
  const release = event => pointers.delete(event.pointerId);
  filled(element, {
    pointerdown(event) {
      pointers.set(event.pointerId, event);
      travelled = 0;
    },
    pointermove: drag, pointerup: release, pointercancel: release, pointerleave: release,
    wheel(event) {
      if (!event.ctrlKey && document.activeElement !== element) return; // the page is being scrolled past
      event.preventDefault();
      zoom(Math.exp(-clamp(event.deltaY, -40, 40) / 150), event);
    },
    keydown(event) {
      if (!keys[event.key] || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      keys[event.key]();
    },
  }, []);
  return {element, zoom, centre, shows, fit, scale: () => view.scale};
}
