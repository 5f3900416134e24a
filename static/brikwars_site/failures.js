// A failure stays in view until whatever failed has worked. So does a figure that is out of date.

const NO_ANSWER = "The server did not answer. What you typed is still here: try again.";
const TIMEOUT_MS = 30000;
const RETRY_MS = 2000;
const failures = new Map();

// `source` is what failed, such as a form or a name. An empty message says that it has worked since.
function showFailure(source, message) {
  if (message) failures.set(source, message);
  else failures.delete(source);
  const notice = document.getElementById("failure");
  notice.firstElementChild.textContent = mostUrgentFailure();
  notice.hidden = failures.size === 0;
}

// The latest one, except that work which is not saved matters more than figures that are stale.
function mostUrgentFailure() {
  const sources = [...failures.keys()];
  const urgent = sources.findLast((source) => !source.dataset?.figures) ?? sources.at(-1);
  return failures.get(urgent) ?? "";
}

document.getElementById("failure").addEventListener("click", (event) => {
  failures.clear();
  event.currentTarget.hidden = true;
});

// The server words its refusals as plain text. Anything else is a proxy's page, or a crash.
function failureText(status, type, body) {
  if (status === 0) return NO_ANSWER;
  return type?.startsWith("text/plain") ? body : `The server failed (${status}). Try again.`;
}

class RequestFailure extends Error {
  constructor(status, type, body) {
    super(failureText(status, type, body));
    this.status = status;
    this.type = type;
    this.body = body;
  }
}

// Posts what htmx cannot. It resolves to the answer's headers and text, or throws a RequestFailure.
async function send(url, body, signal) {
  let response;
  let text;
  try {
    response = await fetch(url, {
      method: "POST",
      body,
      signal,
      headers: { "HX-Request": "true" },
    });
    text = await response.text();
  } catch {
    throw new RequestFailure(0);
  }
  if (!response.ok)
    throw new RequestFailure(response.status, response.headers.get("Content-Type"), text);
  return { headers: response.headers, text };
}

// An element that fetches figures names them in `data-figures`, and listens for "retry".
// `state` is "waiting", "stale" or nothing.
function markFigures(fetcher, state) {
  for (const figure of document.querySelectorAll(fetcher.dataset.figures)) {
    if (!state) delete figure.dataset.state;
    else if (figure.dataset.state !== "stale") figure.dataset.state = state;
  }
}

document.addEventListener("htmx:beforeRequest", ({ target }) => {
  if (target.dataset.figures) markFigures(target, "waiting");
});

document.addEventListener("htmx:afterRequest", ({ target, detail }) => {
  if (!detail.successful) return;
  showFailure(target, "");
  if (target.dataset.figures) markFigures(target, null);
});

function reportFailedFetch({ target, detail: { xhr } }) {
  const cause = failureText(xhr.status, xhr.getResponseHeader("Content-Type"), xhr.responseText);
  if (!target.dataset.figures) {
    showFailure(target, cause);
    return;
  }
  markFigures(target, "stale");
  if (xhr.status === 0 || xhr.status >= 500) {
    showFailure(
      target,
      "The server did not answer, so the greyed figures are out of date. Trying again…",
    );
    clearTimeout(target.retryTimer);
    target.retryTimer = setTimeout(() => htmx.trigger(target, "retry"), RETRY_MS);
  } else {
    showFailure(target, `The greyed figures are out of date. ${cause}`);
  }
}

for (const name of ["htmx:responseError", "htmx:sendError", "htmx:timeout"]) {
  document.addEventListener(name, reportFailedFetch);
}
