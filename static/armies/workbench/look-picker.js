// Uploads an emblem as soon as it is chosen, and shows the pictures in the chosen second colour.

{
  const section = document.getElementById("look");
  const form = section.closest("form");
  const fields = form.elements;
  const error = document.getElementById("field-emblem-error");

  function chooseOwn(name) {
    fields[name].value = "own";
    form.dispatchEvent(new Event("input", { bubbles: true }));
  }

  // The file stays in its field meanwhile, so a Save that comes first takes it along.
  async function upload(file) {
    const body = new FormData();
    body.set("csrfmiddlewaretoken", fields.csrfmiddlewaretoken.value);
    body.set("upload", file);
    const answer = await send(fields.upload.dataset.upload, body).catch((failure) => ({ failure }));
    if (fields.upload.files[0] !== file) return; // Another has been chosen since.
    fields.upload.value = "";
    error.textContent = answer.failure?.message ?? "";
    if (answer.failure) return;
    fields.own_emblem.value = answer.text;
    chooseOwn("emblem");
  }

  function showChoices() {
    const chosen = section.querySelector("[name=second_color]:checked");
    const secondColor = chosen.value === "own" ? fields.own_second_color.value : chosen.value;

    const digest = fields.own_emblem.value;
    const ownEmblem = document.getElementById("own-emblem");
    const field = secondColor.slice(1) || "ffffff";
    ownEmblem.hidden = !digest;
    if (digest) ownEmblem.querySelector("img").src = `/photos/${digest}/emblem/${field}.jpg`;

    const color = secondColor || chosen.dataset.color;
    for (const image of section.querySelectorAll("img[src*='/liveries/']")) {
      const tinted = image.src.replace(/\w+(?=\.svg$)/, color.slice(1));
      if (image.src !== tinted) image.src = tinted;
    }
  }

  // Not while a colour is being dragged, which would fetch every picture at each step.
  form.addEventListener("input", ({ target }) => {
    if (target !== fields.own_second_color) showChoices();
  });
  fields.own_second_color.addEventListener("change", () => chooseOwn("second_color"));
  fields.upload.addEventListener("change", () => {
    if (fields.upload.files[0]) upload(fields.upload.files[0]);
  });
}
