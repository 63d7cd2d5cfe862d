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
    showFault(
      "Pathrace has stopped because of a fault of its own. Reload the page to go on from the maze in the address.",
    );
  }
}

/**
 * Undoes the packer's `base85`.
 * @returns {ArrayBuffer}
 */
function embedded() {
  const element = /** @type {HTMLScriptElement} */ (document.getElementById("wasm"));
  const digits = element.text.replaceAll("~", "<");
  const words = new DataView(new ArrayBuffer((digits.length / 5) * 4));
  for (let at = 0, byte = 0; byte < words.byteLength; byte += 4) {
    let word = 0;
    for (const end = at + 5; at < end; at++) word = word * 85 + digits.charCodeAt(at) - 41;
    words.setUint32(byte, word);
  }
  return words.buffer.slice(0, Number(element.dataset.length));
}

/** @returns {Promise<void>} */
async function boot() {
  addEventListener("error", (event) => reportTrap(event.error));
  addEventListener("unhandledrejection", (event) => reportTrap(event.reason));
  const unpacked = new Response(embedded()).body?.pipeThrough(new DecompressionStream("gzip"));
  await wasm_bindgen({ module_or_path: await new Response(unpacked).arrayBuffer() });
}

if (typeof WebAssembly === "undefined") {
  showFault("Pathrace needs WebAssembly, which this browser lacks or has switched off.");
} else {
  boot().catch((error) => showFault(`Pathrace could not start in this browser (${error}).`));
}
