// Choosing, dropping and removing a photo. A digital model arrives the same way.

{
  const MOST_BYTES = 30 * 1024 * 1024;
  const SMALL_PIXELS = 250;
  const section = document.getElementById("picture");
  const fields = editor.elements;
  const dropZone = section.querySelector(".photo-drop");
  const image = section.querySelector(".cropper img");
  const status = document.getElementById("photo-status");
  const error = document.getElementById("photo-error");
  const advice = status.textContent;
  let upload = null; // The latest one, while it is under way.
  let waitingSave = null;
  let isNew = false;

  function currentPhoto() {
    return {
      digest: fields.photo.value,
      x: fields["crop.x"].value,
      y: fields["crop.y"].value,
      zoom: fields["crop.zoom"].value,
    };
  }

  function setPhoto({ digest, x = 50, y = 50, zoom = 100 }) {
    fields.photo.value = digest;
    fields["crop.x"].value = x;
    fields["crop.y"].value = y;
    fields["crop.zoom"].value = zoom;
    status.textContent = advice;
    error.textContent = "";
    announceChange(fields.photo);
  }

  function isCutOut() {
    return fields.photo.value.startsWith(section.dataset.cutOutMark);
  }

  function showPhoto() {
    const digest = fields.photo.value;
    section.querySelector(".cropping").hidden = !digest;
    const suffix = isCutOut() ? "png" : "jpg";
    if (digest && !image.src.includes(digest)) image.src = `/photos/${digest}.${suffix}`;
  }

  // The photo that was chosen last wins, whichever would have arrived last.
  function cancelUpload() {
    upload?.abort();
    upload = null;
  }

  async function uploadPhoto(file) {
    cancelUpload();
    upload = new AbortController();
    const { signal } = upload;
    const body = new FormData();
    body.set("csrfmiddlewaretoken", fields.csrfmiddlewaretoken.value);
    // One byte past the limit is enough for the server to name it.
    body.set("upload", file.slice(0, MOST_BYTES + 1), file.name);
    const isModel = digitalModel.isOne(file);
    const url = isModel ? digitalModel.uploadUrl : section.dataset.upload;
    status.textContent = isModel ? "Reading the model…" : "Uploading…";
    error.textContent = "";
    try {
      if (isModel) await digitalModel.fetchScripts();
      const { text } = await send(url, body, signal);
      upload = null;
      if (isModel) {
        status.textContent = advice;
        digitalModel.show(text);
      } else {
        isNew = true;
        setPhoto({ digest: text });
        waitingSave?.();
      }
    } catch (failure) {
      if (signal.aborted) return;
      upload = null;
      status.textContent = advice;
      error.textContent = failure.message;
      dropZone.scrollIntoView({ block: "nearest" });
    }
    waitingSave = null;
  }

  editor.addEventListener("input", showPhoto);

  section.addEventListener("change", ({ target }) => {
    if (target.type !== "file" || !target.files[0]) return;
    uploadPhoto(target.files[0]);
    target.value = "";
  });

  // Anywhere on the page, because a near miss would open the photo in place of the form.
  document.addEventListener("dragover", (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    dropZone.classList.add("dragging");
  });
  document.addEventListener("dragleave", () => dropZone.classList.remove("dragging"));
  document.addEventListener("drop", (event) => {
    if (!event.dataTransfer.files[0]) return;
    event.preventDefault();
    dropZone.classList.remove("dragging");
    dropZone.scrollIntoView({ block: "center" });
    uploadPhoto(event.dataTransfer.files[0]);
  });

  editor.addEventListener("submit", (event) => {
    if (!upload) return;
    event.preventDefault();
    waitingSave = () => editor.requestSubmit(event.submitter);
  });

  document.getElementById("remove-photo").addEventListener("click", (event) => {
    event.preventDefault();
    const removed = currentPhoto();
    cancelUpload();
    waitingSave = null;
    setPhoto({ digest: "" });
    offerUndo("Removed the photo.", () => setPhoto(removed));
  });

  image.addEventListener("load", () => {
    // The window is wide, and would cut a standing model's head off.
    const isUpright = !isCutOut() && image.naturalHeight > 1.15 * image.naturalWidth;
    if (isNew && isUpright && !fields["crop.whole"].checked) fields["crop.whole"].click();
    isNew = false;
    const sides = [image.naturalWidth, image.naturalHeight];
    const fittedSide = isCutOut() ? Math.max(...sides) : Math.min(...sides);
    if (fittedSide < SMALL_PIXELS) {
      status.textContent = "This photo is small, and will print blurred.";
    }
  });
}
