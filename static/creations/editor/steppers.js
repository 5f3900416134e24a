// The − and + beside a number. They change only the field, so a slow line loses no click.

editor.addEventListener("click", (event) => {
  const button = event.target.closest("[data-step]");
  if (!button) return;
  event.preventDefault();
  const field = button.closest(".stepper").querySelector("input");
  const number = (parseInt(field.value) || 0) + Number(button.dataset.step);
  field.value = Math.max(field.dataset.least, Math.min(number, field.dataset.most));
  announceChange(field);
});
