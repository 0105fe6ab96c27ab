// Starts the game, and holds all that the page says to the player. The game itself is
// web/main.go, which calls the methods of window.lanternfall, and adds back, status and still.

const element = (id) => document.getElementById(id);
const noticeSeconds = 12;
let failed = false;
let noticeTimer;

window.lanternfall = {
  claimCanvas,

  // show is told the name of each screen that the game puts up, and the keys that are bound.
  show(screen, keys) {
    if (failed) return;
    if (!document.body.dataset.screen) keepForOffline().then(announceOffline, (error) => console.warn("No offline copy:", error));
    document.body.dataset.screen = screen;
    boundKeys = keys.split(" ");
    if (screen === "play") catchBack();
    showWords(); // the settings may have changed the language
  },

  notify(text) {
    element("notice").textContent = text;
    element("notice").hidden = false;
    clearTimeout(noticeTimer);
    noticeTimer = setTimeout(() => (element("notice").hidden = true), noticeSeconds * 1000);
  },

  // asset downloads a file from the site's assets folder. It fails only if the player gives up.
  async asset(name) {
    const path = `assets/${name}`;
    if (!files[path]) throw new Error(`this build has no ${name}`);
    for (;;) {
      try {
        return await download(path, showDownloads);
      } catch (error) {
        if (!(await offerRetry(error))) throw error;
      }
    }
  },

  // linked downloads a stranger's file of at most so many bytes.
  async linked(address, limit) {
    const response = await fetch(address, { credentials: "omit" }).catch(() => {
      throw new Error(t("Its server cannot be reached, or does not let other sites read it (Access-Control-Allow-Origin)."));
    });
    const size = Number(response.headers.get("Content-Length"));
    const file = await read(response, (received) => {
      if (Math.max(received, size) > limit) throw new Error(t("It is over the limit of %s MB.", limit >> 20));
      if (received <= size) element("progress").value = received / size;
      else element("progress").removeAttribute("value");
      if (!failed) element("headline").textContent = t("Fetching the level… %s MB", number(received / 1e6, { minimumFractionDigits: 1, maximumFractionDigits: 1 }));
    });
    return new Uint8Array(await file.arrayBuffer());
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
        focusGame();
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
    const address = new URL(location);
    address.searchParams.delete("level");
    address.searchParams.set("shelf", "");
    location.replace(address);
  },

  failToStart(cause) {
    fail(t("The game could not start."), cause);
  },

  stop(cause = "") {
    fail(t("The game stopped."), `${t("Your progress up to the last lantern is kept.")}\n${cause}`);
  },
};

function fail(headline, detail) {
  if (failed) return; // the first cause is the real one
  failed = true;
  delete document.body.dataset.screen;
  document.exitPointerLock?.();
  element("headline").textContent = headline;
  element("detail").textContent = detail;
  element("progress").hidden = true;
  element("retry").hidden = false;
  if (!inFrame) element("retry").focus();
}

function focusGame() {
  document.querySelector("canvas")?.focus();
}

function showWords() {
  document.documentElement.lang = language = chooseLanguage();
  element("progress").ariaLabel = t("Loading…");
  element("retry").textContent = t("Try again");
  element("trouble-cancel").textContent = t("Cancel");
  element("hint").textContent = t("Click to look around with the mouse");
  element("fullscreen").title = element("fullscreen").ariaLabel = t("Fullscreen");
}

function announceOffline(isNews) {
  if (!isNews) return;
  element("kept").textContent = t("The game is ready to play offline.");
  element("kept").onanimationend = () => (element("kept").textContent = "");
}

function showProgress(share) {
  if (failed) return;
  element("progress").value = share;
  element("headline").textContent = t("Loading… %s", percent(share));
}

function showDownloads(share) {
  element("fetching").textContent = share < 1 ? t("Downloading… %s", percent(share)) : "";
}

let retryAnswer;

// offerRetry promises whether to try again. It does not wait for ever, since a gamepad cannot press its buttons.
function offerRetry(error) {
  const retrySeconds = 10;
  return (retryAnswer ??= new Promise((resolve) => {
    const stale = error instanceof UpdatedError;
    const answer = (again) => {
      clearTimeout(timer);
      if (element("trouble").contains(document.activeElement)) focusGame();
      element("trouble").hidden = true;
      retryAnswer = window.ononline = null;
      resolve(again);
    };
    const timer = stale ? 0 : setTimeout(answer, retrySeconds * 1000, true);
    window.ononline = () => answer(true);
    element("trouble-text").textContent = stale
      ? t("The game has been updated. Reload it to go on; your progress is kept.")
      : t("Part of the game could not be downloaded. Check your connection.");
    element("trouble-retry").textContent = stale ? t("Reload") : t("Try again");
    element("trouble-retry").onclick = () => (stale ? location.reload() : answer(true));
    element("trouble-cancel").onclick = () => answer(false);
    element("trouble").hidden = false;
    if (document.body.dataset.screen === "loading") element("trouble-retry").focus();
  }));
}

// Ebitengine stops at a file that is not on a disk, such as a picture dragged from another page.
function refuseUnreadableDrop(event) {
  const items = [...(event.dataTransfer?.items ?? [])];
  if (items.every((item) => item.kind != "file" || item.webkitGetAsEntry?.())) return;
  event.preventDefault();
  event.stopPropagation();
  lanternfall.notify(t("That cannot be opened. Drop a .glb or .gltf level, or a script, from a folder."));
}

// hasLevelCode is true of all that plan.IsCode accepts.
const hasLevelCode = (address) => /\bLF\d+\./.test(new URL(address).hash);

async function start() {
  element("headline").textContent = t("Loading…");
  if (!window.WebAssembly) {
    return fail(t("This browser cannot run WebAssembly."), t("Update it, or turn WebAssembly on for this site."));
  }
  if (document.body.dataset.vectors === "true" && !hasVectors()) {
    return fail(t("This browser has no WebAssembly SIMD."), t("The game needs Chrome 91, Firefox 89, Safari 16.4 or later."));
  }
  if (!hasWebGL()) {
    return fail(t("This browser has no WebGL 2."), t("Turn on graphics acceleration in its settings, or try another browser."));
  }
  if (location.protocol === "file:") {
    return fail(t("The game must come from a web server."), t("Browsers do not load it from a file. Serve this folder over HTTP."));
  }
  let program;
  try {
    if (document.body.dataset.build !== build) throw new UpdatedError();
    const query = new URLSearchParams(location.search);
    const building = query.has("build") || query.has("shelf") || hasLevelCode(location);
    [program] = await Promise.all([download(building ? "assets/builder.wasm" : "lanternfall.wasm", showProgress), loadScript("wasm_exec.js")]);
  } catch (error) {
    return fail(t("The game could not be downloaded."), `${t("Check your connection and try again.")}\n${error.message}`);
  }
  element("headline").textContent = t("Lighting the lanterns…");

  const go = new Go();
  const { instance } = await WebAssembly.instantiate(program, go.importObject);
  program = null;
  lanternfall.memory = () => instance.exports.mem.buffer.byteLength;
  await go.run(instance);
  lanternfall.stop();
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
      focusGame();
    }
  };
}

// A file dropped beside the canvas would replace the page.
for (const type of ["dragover", "drop"]) addEventListener(type, (event) => event.preventDefault());
addEventListener("drop", refuseUnreadableDrop, { capture: true });
// A shared level is in the fragment, which a browser changes without loading the page again.
addEventListener("hashchange", (event) => hasLevelCode(event.newURL) && location.reload());
element("retry").onclick = () => location.reload();
softenOptionalFeatures();
followMouse();
followBack();
offerFullscreen();
showWords();
start().catch((error) => lanternfall.failToStart(error.message));
