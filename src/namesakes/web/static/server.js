// Calls to the API. A write carries the revision of the screen that it was made on.

export async function call(method, path, body) {
  const isJson = body !== undefined && !(body instanceof FormData);
  const response = await fetch(path, {
    method,
    headers: isJson ? { "Content-Type": "application/json" } : {},
    body: isJson ? JSON.stringify(body) : body,
  }).catch(() => {
    throw new Error("the app does not answer: is it still running in its terminal?");
  });
  const reply = await response.json().catch(() => ({ detail: `the app failed (${response.status}); see its terminal` }));
  if (response.ok) return reply;
  throw Object.assign(new Error(reply.detail), { status: response.status, conflict: reply.conflict, chain: reply.chain });
}

// On a screen of a case: its `api` and `home` paths, and its `revision`.
export const shownCase = () => document.querySelector("[data-api]")?.dataset;

export const caseLink = (name) => `/cases/${encodeURIComponent(name)}`;

export function write(method, path, body) {
  const { api, revision } = shownCase();
  return call(method, `${api}${path}?revision=${revision}`, body);
}
