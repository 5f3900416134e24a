// Choosing, dropping and cropping a photo. The sliders hold the crop; dragging moves them.

{
  const section = document.getElementById("picture");
  const form = section.closest("form");
  const { photo, "crop.x": x, "crop.y": y, "crop.zoom": zoom, "crop.whole": whole } = form.elements;
  const drop = section.querySelector(".photo-drop");
  const cropper = section.querySelector(".cropper");
  const image = cropper.firstElementChild;
  const status = document.getElementById("photo-status");
  const error = document.getElementById("photo-error");
  const advice = status.textContent;
  let uploading = null;
  let isNew = false;

  const changed = () => photo.dispatchEvent(new Event("input", { bubbles: true }));

  function showCrop() {
    image.style.objectPosition = image.style.transformOrigin = `${x.value}% ${y.value}%`;
    image.style.objectFit = whole.checked ? "contain" : "cover";
    image.style.transform = `scale(${zoom.value / 100})`;
    const window = form.querySelector(".card .photo");
    if (window) cropper.style.aspectRatio = `${window.clientWidth} / ${window.clientHeight}`;
  }

  function setPhoto(digest, crop = [50, 50, 100]) {
    [photo.value, x.value, y.value, zoom.value] = [digest, ...crop];
    if (digest) image.src = `/photos/${digest}.jpg`;
    cropper.parentElement.hidden = !digest;
    changed();
  }

  async function upload(file) {
    const body = new FormData();
    body.set("csrfmiddlewaretoken", form.elements.csrfmiddlewaretoken.value);
    // One byte past the limit is enough for the server to name it.
    body.set("upload", file.slice(0, 30 * 1024 * 1024 + 1), "photo");
    [status.textContent, error.textContent] = ["Uploading…", ""];
    try {
      setPhoto(await (await send(section.dataset.upload, body)).text());
      isNew = true;
    } catch (failure) {
      error.textContent = failure.message;
    }
    status.textContent = advice;
    uploading = null;
  }

  section.addEventListener("change", ({ target }) => {
    if (target.type !== "file" || !target.files[0]) return;
    uploading = upload(target.files[0]);
    target.value = "";
  });

  // Anywhere on the page, because a near miss would open the photo in place of the form.
  document.addEventListener("dragover", (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    drop.classList.add("dragging");
  });
  document.addEventListener("dragleave", () => drop.classList.remove("dragging"));
  document.addEventListener("drop", (event) => {
    if (!event.dataTransfer.files[0]) return;
    event.preventDefault();
    drop.classList.remove("dragging");
    drop.scrollIntoView({ block: "center" });
    uploading = upload(event.dataTransfer.files[0]);
  });

  form.addEventListener("submit", (event) => {
    if (!uploading) return;
    event.preventDefault();
    uploading.then(() => error.textContent || form.requestSubmit(event.submitter));
  });

  document.getElementById("remove-photo").addEventListener("click", (event) => {
    event.preventDefault();
    const [digest, ...crop] = [photo, x, y, zoom].map((field) => field.value);
    setPhoto("");
    offerUndo("Removed the photo.", () => setPhoto(digest, crop));
  });

  cropper.addEventListener("pointerdown", (down) => {
    const { clientWidth: width, clientHeight: height } = cropper;
    const scale = Math[whole.checked ? "min" : "max"](width / image.naturalWidth, height / image.naturalHeight) * (zoom.value / 100);
    const [spareX, spareY] = [image.naturalWidth * scale - width, image.naturalHeight * scale - height];
    const [fromX, fromY] = [Number(x.value), Number(y.value)];
    cropper.setPointerCapture(down.pointerId);
    cropper.onpointermove = (move) => {
      if (Math.abs(spareX) > 1) x.value = fromX - (100 * (move.clientX - down.clientX)) / spareX;
      if (Math.abs(spareY) > 1) y.value = fromY - (100 * (move.clientY - down.clientY)) / spareY;
      changed();
    };
    cropper.onlostpointercapture = () => (cropper.onpointermove = null);
  });

  image.addEventListener("load", () => {
    // The window is wide, and would cut a standing model's head off.
    if (isNew && image.naturalHeight > 1.15 * image.naturalWidth && !whole.checked) whole.click();
    isNew = false;
    if (Math.min(image.naturalWidth, image.naturalHeight) < 250) status.textContent = "This photo is small, and will print blurred.";
  });
  form.addEventListener("input", showCrop);
  form.addEventListener("htmx:afterSettle", showCrop);
  showCrop();
}
