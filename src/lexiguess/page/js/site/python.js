// Starting Pyodide, inside the worker, from downloads that the page already holds, and from a snapshot if there is one.
//
// Pyodide's options for snapshots, and Emscripten's module, are private to it. They are used here alone, and hold for
// the version that site/runtimes.py pins.

import { decompress, unpack } from "./archives.js";
import { keepSnapshot, readSnapshot, release } from "./snapshot.js";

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
 * @param {import("./snapshot.js").Place} snapshotPlace
 * @returns {Promise<Python>}
 */
export async function startPython(downloads, snapshotPlace) {
  const unpacking = unpack(downloads.library);
  const script = async (/** @type {string} */ name) => importScript((await unpacking).get(name) ?? new Uint8Array());
  const [interpreter, snapshot, library, ours, { loadPyodide }, { default: createModule }] = await Promise.all([
    decompress(downloads.python).then(compile),
    readSnapshot(snapshotPlace),
    unpacking,
    unpack(downloads.lexiguess),
    script("pyodide.mjs"),
    script("pyodide.asm.mjs"),
  ]);
  const instantiation = supplyInterpreter(interpreter, library.get("stdlib.zip"));
  const loading = loadPyodide({
    indexURL: "/",
    packageBaseUrl: "/",
    lockFileContents: new TextDecoder().decode(library.get("lock.json")),
    env: { PYTHONPATH: `/${PACKAGES}`, PYTHONOPTIMIZE: "2", LEXIGUESS_CACHE: "/tmp" },
    _loadSnapshot: snapshot,
    _makeSnapshot: !snapshot,
    createPyodideModule: (/** @type {object} */ settings) =>
      createModule({
        ...settings,
        onRuntimeInitialized() {
          furnish(this, new Map([...library, ...ours]), snapshot?.length);
        },
      }),
  });
  const [pyodide, memory] = await Promise.all([loading, instantiation]);
  if (snapshot) release(snapshot);
  else {
    pyodide.runPython("import lexiguess.site.preloaded");
    keepSnapshot(snapshotPlace, () => pyodide.makeMemorySnapshot()).catch(() => {});
  }
  return {
    import: (name) => pyodide.pyimport(name),
    install: async (archive) => write(pyodide.FS, await unpack(archive)),
    bytes: () => memory.buffer.byteLength,
  };
}

/**
 * A snapshot has Python's memory, but neither its files nor its compiled libraries. So every start puts those in place
 * before Python runs, in the same order, and the libraries then lie at the addresses that a snapshot remembers.
 * @param {any} emscripten
 * @param {Map<string, Uint8Array>} files
 * @param {number} [memoryBytes]
 */
function furnish(emscripten, files, memoryBytes) {
  write(emscripten.FS, files);
  for (const path of files.keys()) {
    if (/\.(so|wasm)$/.test(path)) emscripten.loadDynamicLibrary(`/${path}`, { global: false, nodelete: true }, {});
  }
  if (memoryBytes) emscripten.growMemory(memoryBytes);
}

/**
 * @param {any} fileSystem
 * @param {Map<string, Uint8Array>} files
 */
function write(fileSystem, files) {
  for (const [path, content] of files) {
    if (!path.startsWith(PACKAGES)) continue;
    fileSystem.mkdirTree(`/${path.slice(0, path.lastIndexOf("/"))}`);
    fileSystem.writeFile(`/${path}`, content, { canOwn: true });
  }
}

/** @param {Uint8Array<ArrayBuffer>} code */
const compile = (code) => WebAssembly.compile(code).finally(() => release(code));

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
 * @param {Uint8Array<ArrayBuffer>} [stdlib]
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
