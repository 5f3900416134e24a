// The scenario picker: rolls one at once, copies one of ours into "My own", and names the choice.

(() => {
  const picker = document.querySelector(".scenario-picker");
  const ownChoice = picker.querySelector("[type=radio][value=own]");
  const ownFields = [...picker.querySelectorAll("[name^='scenario.']")];
  const ownName = picker.querySelector("[name='scenario.name']");

  function roll() {
    const others = picker.querySelectorAll("label:has(+ div [data-scenario]) :not(:checked)[name]");
    const rolled = others[Math.floor(Math.random() * others.length)];
    rolled.click();
    rolled.focus({ preventScroll: true });
    rolled.parentElement.nextElementSibling.scrollIntoView({ block: "nearest" });
  }

  // A field's name is the way to its value, as in "scenario.deeds.0.text".
  function valueFor(field, scenario) {
    const steps = field.name.split(".");
    return steps.reduce((value, step) => value?.[step], { scenario }) ?? "";
  }

  function fillIn(values) {
    ownFields.forEach((field, index) => (field.value = values[index]));
    ownName.dispatchEvent(new Event("input", { bubbles: true }));
  }

  function startFrom(scenario) {
    const written = ownFields.map((field) => field.value);
    ownChoice.click();
    fillIn(ownFields.map((field) => valueFor(field, scenario)));
    ownName.focus();
    if (written.some(Boolean)) offerUndo("Replaced what you had written.", () => fillIn(written));
  }

  function nameTheChoice() {
    const chosen = picker.querySelector("[type=radio]:checked");
    const typedName = chosen === ownChoice ? ownName.value : "";
    const title = chosen?.nextElementSibling.textContent;
    picker.querySelector("output").textContent = typedName || title;
  }

  picker.addEventListener("click", ({ target }) => {
    const data = target.closest("button")?.dataset ?? {};
    if ("roll" in data) roll();
    if (data.scenario) startFrom(JSON.parse(data.scenario));
  });
  // On the form, since a draft that is brought back says so there.
  picker.closest("form").addEventListener("input", nameTheChoice);
})();
