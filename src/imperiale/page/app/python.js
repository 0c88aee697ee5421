/** Starting Python in a worker, from the parts that site/engine.py has packed. */

/** @typedef {{ info: object, parts: Record<string, Blob>, maxTouchPoints?: number }} Packed */

const SCRIPTS = new URL("../pyodide/", import.meta.url);

/** @param {Blob} part */
function unpacked(part) {
  const headers = { "Content-Type": "application/wasm" };
  return new Response(part.stream().pipeThrough(new DecompressionStream("gzip")), { headers });
}

/**
 * @param {{ FS: any, folder: string }} place
 * @param {Uint8Array} bundle A line that gives each file's size, and then the files.
 */
function mount({ FS, folder }, bundle) {
  let start = bundle.indexOf("\n".charCodeAt(0)) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bundle.subarray(0, start)))) {
    const path = `${folder}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, bundle.subarray(start, (start += size)), { canOwn: true });
  }
}

/**
 * @param {Packed} packed
 * @returns {Promise<any>} Pyodide, with the libraries and our own package ready to import.
 */
export async function startPython({ info, parts: { interpreter, stdlib, ...bundles }, maxTouchPoints }) {
  // Pyodide avoids a fault of iOS 18 that crashes the tab. It tells an iPad from a Mac by this, which a worker lacks.
  Object.defineProperty(navigator, "maxTouchPoints", { value: maxTouchPoints });
  // Pyodide takes these two only by fetching them. The worker has no other use for the network.
  globalThis.fetch = async (url) => unpacked(String(url).endsWith(".wasm") ? interpreter : stdlib);
  const unpacking = Promise.all(Object.values(bundles).map((part) => unpacked(part).arrayBuffer()));
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    ["pyodide.js", "pyodide.asm.js"].map((name) => import(new URL(name, SCRIPTS).href)),
  );
  const lockFileContents = { info, packages: {} };
  const python = await loadPyodide({ indexURL: SCRIPTS.href, createPyodideModule, lockFileContents });
  const place = { FS: python.FS, folder: python.runPython("import site; site.getsitepackages()[0]") };
  for (const bundle of await unpacking) mount(place, new Uint8Array(bundle));
  return python;
}
