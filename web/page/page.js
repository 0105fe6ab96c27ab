// Downloads and starts the game, and shows what goes wrong. The game itself is
// web/main.go, which calls show, notify, asset, linked and fail, and adds status and still.
"use strict";

const element = (id) => document.getElementById(id);
const { build, sizes, vectors } = document.body.dataset;
const noticeSeconds = 12;
let failed = false;

window.lanternfall = {
  // show is told the name of each screen that the game puts up.
  show(screen) {
    if (!failed) document.body.dataset.screen = screen;
  },

  notify(text) {
    element("notice").textContent = text;
    element("notice").hidden = false;
    setTimeout(() => (element("notice").hidden = true), noticeSeconds * 1000);
  },

  // asset downloads a built-in level, or the models.
  asset(name) {
    const toast = element("fetching");
    const report = (share) => (toast.textContent = `Downloading… ${Math.floor(100 * share)}%`);
    report(0);
    return download(`assets/${name}`, report).finally(() => (toast.textContent = ""));
  },

  // linked downloads a stranger's file of at most so many bytes.
  async linked(address, limit) {
    const response = await fetch(address, { credentials: "omit" }).catch(() => {
      throw new Error("its server cannot be reached, or does not let other sites read it (Access-Control-Allow-Origin)");
    });
    const size = Number(response.headers.get("Content-Length"));
    return read(response, (received) => {
      if (Math.max(received, size) > limit) throw new Error(`it is over the limit of ${limit >> 20} MB`);
      if (received <= size) element("progress").value = received / size;
      else element("progress").removeAttribute("value");
      if (!failed) element("headline").textContent = `Fetching the level… ${(received / 1e6).toFixed(1)} MB`;
    });
  },

  // copy promises whether the text has reached the clipboard.
  async copy(text) {
    try {
      await navigator.clipboard.writeText(text);
      return true;
    } catch {
      return false;
    }
  },

  // ask promises the text of a box once it is accepted, or null. A box that offers its text copies it.
  ask(title, text, accept, cancel, offers) {
    const [box, field] = [element("box"), element("box-text")];
    element("box-title").textContent = title;
    element("box-accept").textContent = accept;
    element("box-cancel").textContent = cancel;
    Object.assign(field, { value: text, readOnly: offers });
    element("box-accept").onclick = () => {
      field.select();
      if (offers && !document.execCommand("copy")) return; // it stays, to be copied by hand
      box.close("yes");
    };
    element("box-cancel").onclick = lanternfall.closeBox;
    box.returnValue = "";
    box.showModal();
    field.select();
    return new Promise((resolve) => {
      box.onclose = () => {
        document.querySelector("canvas")?.focus();
        resolve(box.returnValue ? field.value : null);
      };
    });
  },

  closeBox() {
    element("box").close();
  },

  save(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes], { type: "model/gltf-binary" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
  },

  // loadBuilder starts again with the program that has the level builder in it.
  loadBuilder() {
    const query = new URLSearchParams(location.search);
    query.delete("level");
    query.set("shelf", "");
    location.search = query;
  },

  fail(headline, detail) {
    if (failed) return; // the first cause is the real one
    failed = true;
    delete document.body.dataset.screen;
    document.exitPointerLock?.();
    element("headline").textContent = headline;
    element("detail").textContent = detail;
    element("progress").hidden = true;
    element("retry").hidden = false;
  },
};

// A browser may lack any of these, or forbid it in an iframe or over plain HTTP.
// The game plays without them, but an exception that reaches Go ends it.
function softenOptionalFeatures() {
  const never = new Promise(() => {});
  const soften = (owner, name, fallback) => {
    if (!owner) return;
    const real = owner[name];
    owner[name] = function (...args) {
      try {
        const result = new.target ? new real(...args) : real.apply(this, args);
        return result instanceof Promise ? result.catch(() => never) : result;
      } catch {
        return fallback;
      }
    };
  };
  soften(navigator, "getGamepads", []);
  soften(navigator, "vibrate", false);
  soften(navigator.keyboard, "getLayoutMap", never);
  soften(window.GamepadHapticActuator?.prototype, "playEffect", never);
  soften(window.GamepadHapticActuator?.prototype, "pulse", never);
  soften(Element.prototype, "requestPointerLock", never);
  soften(document, "exitPointerLock");
  soften(window, "matchMedia", { matches: false });
  soften((window.AudioContext ?? window.webkitAudioContext)?.prototype, "resume", never);
}

// Ebitengine stops at a file that is not on a disk, such as a picture dragged from another page.
function refuseUnreadableDrop(event) {
  const items = [...(event.dataTransfer?.items ?? [])];
  if (items.every((item) => item.kind != "file" || item.webkitGetAsEntry?.())) return;
  event.preventDefault();
  event.stopPropagation();
  lanternfall.notify("That cannot be opened. Drop a .glb or .gltf level, or a script, from a folder.");
}

function hasWebGL() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext(); // browsers allow only a few
  return Boolean(context);
}

// hasVectors offers the browser a module whose one function returns a vector.
function hasVectors() {
  const header = [0, 97, 115, 109, 1, 0, 0, 0];
  const types = [1, 5, 1, 96, 0, 1, 123];
  const functions = [3, 2, 1, 0];
  const code = [10, 8, 1, 6, 0, 65, 0, 253, 15, 11];
  return WebAssembly.validate(new Uint8Array([...header, ...types, ...functions, ...code]));
}

function loadScript(name) {
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), {
      src: `${name}?v=${build}`,
      onload: resolve,
      onerror: () => reject(new Error(`${name} did not arrive`)),
    });
    document.head.append(script);
  });
}

// read returns a response's bytes, and tells report how many have arrived. If that throws, the download stops.
async function read(response, report) {
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  const reader = response.body.getReader();
  const chunks = [];
  try {
    for (let received = 0, part = await reader.read(); !part.done; part = await reader.read()) {
      chunks.push(part.value);
      report((received += part.value.length));
    }
  } finally {
    reader.cancel().catch(() => {});
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

// download counts against the size that the build wrote into the page, because
// a server that compresses the file reports another length, or none.
async function download(name, report) {
  const size = JSON.parse(sizes)[name];
  const bytes = await read(await fetch(`${name}?v=${build}`), (received) => report(received / size));
  if (bytes.length < size) throw new Error(`${name} arrived incomplete`);
  return bytes;
}

async function start() {
  if (!window.WebAssembly) {
    return lanternfall.fail("This browser cannot run WebAssembly.", "Update it, or turn WebAssembly on for this site.");
  }
  if (vectors === "true" && !hasVectors()) {
    return lanternfall.fail("This browser has no WebAssembly SIMD.", "The game needs Chrome 91, Firefox 89, Safari 16.4 or later.");
  }
  if (!hasWebGL()) {
    return lanternfall.fail("This browser has no WebGL 2.", "Turn on graphics acceleration in its settings, or try another browser.");
  }
  if (location.protocol === "file:") {
    return lanternfall.fail("The game must come from a web server.", "Browsers do not load it from a file. Serve this folder over HTTP.");
  }
  let program;
  try {
    await loadScript("wasm_exec.js");
    const query = new URLSearchParams(location.search);
    const building = query.has("build") || query.has("shelf") || location.hash.length > 1;
    program = await download(building ? "assets/builder.wasm" : "lanternfall.wasm", (share) => {
      element("progress").value = share;
      element("headline").textContent = `Loading… ${Math.floor(100 * share)}%`;
    });
  } catch (error) {
    return lanternfall.fail("The game could not be downloaded.", `Check your connection and try again (${error.message}).`);
  }
  element("headline").textContent = "Lighting the lanterns…";

  const go = new Go();
  const { instance } = await WebAssembly.instantiate(program, go.importObject);
  program = null;
  lanternfall.memory = () => instance.exports.mem.buffer.byteLength;
  await go.run(instance);
  lanternfall.fail("The game stopped.", "Your progress up to the last lantern is kept.");
}

function offerFullscreen() {
  const button = element("fullscreen");
  button.hidden = !document.fullscreenEnabled;
  // Taking the focus would take the keyboard from the game.
  button.onmousedown = (event) => event.preventDefault();
  button.onclick = async () => {
    try {
      if (document.fullscreenElement) return await document.exitFullscreen();
      await document.documentElement.requestFullscreen();
      await screen.orientation.lock("landscape");
    } catch {
      // Only phones turn, and any browser may refuse.
    } finally {
      document.querySelector("canvas")?.focus();
    }
  };
}

// Ebitengine takes every key. These stay the browser's.
function keepBrowserKeys(event) {
  const shortcut = (event.ctrlKey || event.metaKey) && ["KeyR", "KeyL"].includes(event.code);
  if (shortcut || ["F5", "F11", "F12"].includes(event.code)) event.stopPropagation();
}

addEventListener("keydown", keepBrowserKeys, { capture: true });
addEventListener("pointerdown", () => document.body.classList.add("clicked"));
// A file dropped beside the canvas would replace the page.
for (const type of ["dragover", "drop"]) addEventListener(type, (event) => event.preventDefault());
addEventListener("drop", refuseUnreadableDrop, { capture: true });
// A shared level is in the fragment, which a browser changes without loading the page again.
addEventListener("hashchange", () => location.reload());
element("retry").onclick = () => location.reload();
softenOptionalFeatures();
offerFullscreen();
start().catch((error) => lanternfall.fail("The game could not start.", error.message));
