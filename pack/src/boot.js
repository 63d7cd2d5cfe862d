// Starts the page from the wasm that is embedded in it, and says so if that fails.

/** @param {string} message */
function showFault(message) {
  const fault = document.querySelector(".fault") ?? document.createElement("p");
  fault.className = "fault";
  fault.setAttribute("role", "alert");
  fault.textContent = message;
  document.body.prepend(fault);
}

/**
 * A Rust panic reaches the browser as a trap.
 * @param {unknown} error
 */
function reportTrap(error) {
  if (error instanceof WebAssembly.RuntimeError) {
    showFault("Pathrace has stopped because of a fault of its own. Reload the page to go on from the maze in the address.");
  }
}

/** @returns {Promise<void>} */
async function boot() {
  addEventListener("error", (event) => reportTrap(event.error));
  addEventListener("unhandledrejection", (event) => reportTrap(event.reason));
  const packed = atob(document.getElementById("wasm")?.textContent ?? "");
  const bytes = new Uint8Array(packed.length);
  for (let i = 0; i < packed.length; i++) bytes[i] = packed.charCodeAt(i);
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  await wasm_bindgen({ module_or_path: await new Response(unpacked).arrayBuffer() });
}

if (typeof WebAssembly === "undefined") {
  showFault("Pathrace needs WebAssembly, which this browser lacks or has switched off.");
} else {
  boot().catch((error) => showFault(`Pathrace could not start in this browser (${error}).`));
}
