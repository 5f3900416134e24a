// The address follows the form, so that Back, a reload or a bookmark keeps the question.
document.addEventListener("htmx:beforeRequest", ({ detail }) => {
  history.replaceState(null, "", detail.pathInfo.finalRequestPath);
});
