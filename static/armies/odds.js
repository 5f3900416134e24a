// The address follows the form, so that a reload or a bookmark keeps the question.
document.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (detail.successful) history.replaceState(null, "", detail.xhr.responseURL);
});
