// Cropping a photo. The sliders hold the crop: a drag pans it, and a pinch zooms it.

{
  const { "crop.x": x, "crop.y": y, "crop.zoom": zoom, "crop.whole": whole } = editor.elements;
  const cropper = editor.querySelector(".cropper");
  const image = cropper.querySelector("img");
  const fingers = new Map(); // Where each pointer is now.
  let start; // The crop and the pointers as they were when a finger last came or went.

  function showCrop() {
    const focus = `${x.value}% ${y.value}%`;
    image.style.objectPosition = focus;
    image.style.transformOrigin = focus;
    image.style.objectFit = whole.checked ? "contain" : "cover";
    image.style.transform = `scale(${zoom.value / 100})`;
    const onCard = editor.querySelector(".card .photo");
    if (onCard) cropper.style.aspectRatio = `${onCard.clientWidth} / ${onCard.clientHeight}`;
  }

  function startGesture() {
    start = {
      x: Number(x.value),
      y: Number(y.value),
      zoom: Number(zoom.value),
      fingers: [...fingers.values()],
    };
  }

  function pan(from, to) {
    const across = cropper.clientWidth / image.naturalWidth;
    const down = cropper.clientHeight / image.naturalHeight;
    const fit = whole.checked ? Math.min(across, down) : Math.max(across, down);
    const scale = (fit * zoom.value) / 100;
    const spareWidth = image.naturalWidth * scale - cropper.clientWidth;
    const spareHeight = image.naturalHeight * scale - cropper.clientHeight;
    if (Math.abs(spareWidth) > 1) x.value = start.x - (100 * (to.x - from.x)) / spareWidth;
    if (Math.abs(spareHeight) > 1) y.value = start.y - (100 * (to.y - from.y)) / spareHeight;
  }

  function spread([one, other]) {
    return Math.hypot(one.x - other.x, one.y - other.y);
  }

  cropper.addEventListener("pointerdown", (event) => {
    cropper.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    startGesture();
  });

  cropper.addEventListener("pointermove", (event) => {
    if (!fingers.has(event.pointerId)) return;
    fingers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    const now = [...fingers.values()];
    if (now.length === 1) pan(start.fingers[0], now[0]);
    else zoom.value = (start.zoom * spread(now)) / spread(start.fingers);
    announceChange(zoom);
  });

  cropper.addEventListener("lostpointercapture", (event) => {
    fingers.delete(event.pointerId);
    startGesture();
  });

  editor.addEventListener("input", showCrop);
  editor.addEventListener("htmx:afterSettle", showCrop);
  showCrop();
}
