// Starting Pyodide, inside the worker, from downloads that the page already holds.

import { decompress, unpack } from "./archives.js";

/** @import { Archive } from "./archives.js" */

const PACKAGES = "packages/";

/**
 * @typedef {object} Python
 * @property {(name: string) => any} import
 * @property {(archive: Archive) => Promise<void>} install Adds an archive's packages.
 * @property {() => number} bytes The size of its memory, which never shrinks.
 */

/**
 * @param {Record<string, Archive>} downloads As site/interpreter.py names them.
 * @returns {Promise<Python>}
 */
export async function startPython(downloads) {
  const compiling = decompress(downloads.python).then((code) => WebAssembly.compile(code));
  const [module, library, ours] = await Promise.all([
    compiling,
    unpack(downloads.library),
    unpack(downloads.lexiguess),
  ]);
  const file = (/** @type {string} */ name) => library.get(name) ?? new Uint8Array();
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    ["pyodide.mjs", "pyodide.asm.mjs"].map((name) => importScript(file(name))),
  );
  const instantiation = supplyInterpreter(module, file("stdlib.zip"));
  const loading = loadPyodide({
    indexURL: "/",
    packageBaseUrl: "/",
    lockFileContents: new TextDecoder().decode(file("lock.json")),
    createPyodideModule,
    env: { PYTHONPATH: `/${PACKAGES}`, PYTHONOPTIMIZE: "2", LEXIGUESS_CACHE: "/tmp" },
  });
  const [pyodide, memory] = await Promise.all([loading, instantiation]);

  /** @param {Map<string, Uint8Array>} files */
  function write(files) {
    for (const [path, content] of files) {
      if (!path.startsWith(PACKAGES)) continue;
      pyodide.FS.mkdirTree(`/${path.slice(0, path.lastIndexOf("/"))}`);
      pyodide.FS.writeFile(`/${path}`, content, { canOwn: true });
    }
  }
  write(library);
  write(ours);
  pyodide.pyimport("importlib").invalidate_caches();
  return {
    import: (name) => pyodide.pyimport(name),
    install: async (archive) => write(await unpack(archive)),
    bytes: () => memory.buffer.byteLength,
  };
}

/** @param {Uint8Array<ArrayBuffer>} source */
async function importScript(source) {
  const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  try {
    return await import(address);
  } finally {
    URL.revokeObjectURL(address);
  }
}

/**
 * Pyodide takes its interpreter and standard library only by address, and if the first fails, it waits for ever.
 * So this worker's `fetch` and `instantiateStreaming` hand them over. After that, it can ask nothing of any host.
 * @param {WebAssembly.Module} module
 * @param {Uint8Array<ArrayBuffer>} stdlib
 * @returns {Promise<WebAssembly.Memory>} Rejects if the interpreter can't start, as when memory is short.
 */
function supplyInterpreter(module, stdlib) {
  self.fetch = async (address) => new Response(`${address}`.endsWith(".zip") ? stdlib : null);
  return new Promise((resolve, reject) => {
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const instantiating = WebAssembly.instantiate(module, imports);
      instantiating.catch(reject);
      const instance = await instantiating;
      const parts = [...Object.values(instance.exports), imports?.env.memory];
      resolve(/** @type {WebAssembly.Memory} */ (parts.find((part) => part instanceof WebAssembly.Memory)));
      return { instance, module };
    };
  });
}
