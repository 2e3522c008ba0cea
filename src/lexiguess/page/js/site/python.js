// Starting Pyodide, inside the worker, from downloads that the page already holds, and from a snapshot if there is one.
//
// Pyodide's options for snapshots, and Emscripten's module, are private to it. They are used here alone, and hold for
// the version that site/runtimes.py pins.

import { decompress, release, unpack } from "./archives.js";
import { keepSnapshot, readSnapshot } from "./snapshot.js";

/** @import { Archive } from "./archives.js" */

const PACKAGES = "packages/";
const LIBRARY = /\.(so|wasm)$/;

/**
 * @typedef {object} Python
 * @property {(name: string) => any} import
 * @property {(files: Map<string, Uint8Array<ArrayBuffer>>) => void} install Adds an archive's files, and uses them up.
 * @property {() => void} keep Takes the snapshot, which it can until Python has called the core or kept an object of ours.
 * @property {boolean} isRestored
 * @property {() => number} bytes The size of its memory, which never shrinks.
 */

/**
 * @param {Record<string, Archive>} downloads As site/interpreter.py names them.
 * @param {import("./snapshot.js").Place} snapshotPlace
 * @returns {Promise<Python>}
 */
export async function startPython(downloads, snapshotPlace) {
  const [parts, snapshot] = await Promise.all([gather(downloads), readSnapshot(snapshotPlace)]);
  const restored = snapshot && (await boot(parts, snapshot).catch(() => undefined));
  snapshot?.release();
  const { pyodide, memory } = restored ?? (await boot(parts));
  release(...parts.files.values());
  function take() {
    const [taken, size] = [pyodide.makeMemorySnapshot(), memory.buffer.byteLength];
    return { header: taken.subarray(0, -size), memory: taken.subarray(-size) };
  }
  return {
    isRestored: Boolean(restored),
    keep: () => void keepSnapshot(snapshotPlace, take).catch(() => {}),
    import: (name) => pyodide.pyimport(name),
    install(files) {
      write(pyodide.FS, files);
      release(...files.values());
    },
    bytes: () => memory.buffer.byteLength,
  };
}

/**
 * All that any start needs. The libraries, NumPy's and our core, go on compiling while the interpreter is set up.
 * @param {Record<string, Archive>} downloads
 */
async function gather(downloads) {
  // As a stream, so that Firefox, which compiles all of it at once, can begin while the rest is being read.
  const compiling = WebAssembly.compileStreaming(decompress(downloads.python, "application/wasm"));
  const unpacking = Promise.all([downloads.library, downloads.lexiguess].map(unpack)).then(
    (archives) => new Map(archives.flatMap((files) => [...files])),
  );
  const script = async (/** @type {string} */ name) => importScript((await unpacking).get(name) ?? new Uint8Array());
  const [interpreter, files, { loadPyodide }, { default: createModule }] = await Promise.all([
    compiling,
    unpacking,
    script("pyodide.mjs"),
    script("pyodide.asm.mjs"),
  ]);
  const binaries = [...files].filter(([path]) => LIBRARY.test(path));
  const libraries = Promise.all(
    binaries.map(async ([path, code]) => ({ path: `/${path}`, module: await WebAssembly.compile(code) })),
  );
  return { interpreter, files, libraries, loadPyodide, createModule };
}

/**
 * A snapshot has Python's memory, but neither its files nor its compiled libraries. So every start puts those in place
 * before Python runs, in the same order, and the libraries then lie at the addresses that a snapshot remembers.
 * @param {Awaited<ReturnType<typeof gather>>} parts
 * @param {import("./snapshot.js").Snapshot} [snapshot]
 */
async function boot({ interpreter, files, libraries, loadPyodide, createModule }, snapshot) {
  /** @type {Awaited<typeof libraries>} */
  let compiled = [];
  /** @this {any} Emscripten's module. */
  function onRuntimeInitialized() {
    for (const { path, module } of compiled)
      this.preloadedWasm[path] = this.loadWebAssemblyModule(module, { nodelete: true }, path, {});
    if (snapshot) this.growMemory(snapshot.size);
  }
  const instantiation = supplyInterpreter(interpreter, files.get("stdlib.zip"));
  const loading = loadPyodide({
    indexURL: "/",
    packageBaseUrl: "/",
    lockFileContents: new TextDecoder().decode(files.get("lock.json")),
    env: { PYTHONPATH: `/${PACKAGES}`, PYTHONOPTIMIZE: "2", LEXIGUESS_CACHE: "/tmp" },
    async fsInit(/** @type {object} */ fileSystem) {
      write(fileSystem, files);
      compiled = await libraries;
    },
    async createPyodideModule(/** @type {object} */ settings) {
      const emscripten = await createModule({ ...settings, onRuntimeInitialized });
      await snapshot?.restore(emscripten.HEAPU8);
      return emscripten;
    },
    _loadSnapshot: snapshot?.header,
    _makeSnapshot: true,
  });
  const [pyodide, memory] = await Promise.all([loading, instantiation, libraries]);
  return { pyodide, memory };
}

/**
 * @param {any} fileSystem
 * @param {Map<string, Uint8Array>} files
 */
function write(fileSystem, files) {
  const paths = [...files.keys()].filter((path) => path.startsWith(PACKAGES));
  for (const folder of new Set(paths.map((path) => path.slice(0, path.lastIndexOf("/")))))
    fileSystem.mkdirTree(`/${folder}`);
  // Python only looks for a loaded library's file.
  for (const path of paths) fileSystem.writeFile(`/${path}`, LIBRARY.test(path) ? "" : files.get(path));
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
 * @param {Uint8Array<ArrayBuffer>} [stdlib]
 * @returns {Promise<WebAssembly.Memory>} Rejects if the interpreter can't start, as when memory is short.
 */
function supplyInterpreter(module, stdlib) {
  self.fetch = async (address) => new Response(`${address}`.endsWith(".zip") ? stdlib : null);
  return new Promise((resolve, reject) => {
    WebAssembly.instantiateStreaming = async (_, imports) => {
      // Each of OpenGL's 270 functions would be given a module of its own, to have an address.
      for (const { module: source, name } of WebAssembly.Module.imports(module))
        if (source === "GOT.func" && name.startsWith("emscripten_gl"))
          /** @type {any} */ (imports)[source][name].value = 0;
      const instantiating = WebAssembly.instantiate(module, imports);
      instantiating.catch(reject);
      const instance = await instantiating;
      const parts = [...Object.values(instance.exports), imports?.env.memory];
      resolve(/** @type {WebAssembly.Memory} */ (parts.find((part) => part instanceof WebAssembly.Memory)));
      return { instance, module };
    };
  });
}
