// One request over HTTP. This is the only module that knows that the API is on a server.

const meta = document.querySelector("meta[name=lexiguess-api]");
const address = new URLSearchParams(location.search).get("api") || meta?.getAttribute("content") || ".";
const BASE = `${address.replace(/(\/api\/v1)?\/*$/, "")}/api/v1`;

/**
 * Rejects if no whole reply comes. `json` is missing from a reply that is something else, such as a proxy's page.
 * A body is sent as JSON, unless it is a Blob.
 * @param {{ path: string, body?: object, language: string, signal: AbortSignal }} request
 * @returns {Promise<{ status: number, json?: any }>}
 */
export async function exchange({ path, body, language, signal }) {
  const isFile = body instanceof Blob;
  const type = isFile ? "application/octet-stream" : "application/json";
  const reply = await fetch(BASE + path, {
    method: body ? "POST" : "GET",
    headers: { "Accept-Language": language, ...(body && { "Content-Type": type }) },
    body: isFile ? body : body && JSON.stringify(body),
    signal,
    cache: "no-store",
  });
  const text = await reply.text();
  try {
    return { status: reply.status, json: JSON.parse(text) };
  } catch {
    return { status: reply.status };
  }
}
