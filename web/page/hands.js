// Shares the keyboard, the mouse and the Back button between the game and the browser.

const screenName = () => document.body.dataset.screen;

// boundKeys has the game's names of the keys that the player has bound, such as W and ControlLeft.
let boundKeys = [];

const isBound = (code) => boundKeys.includes(code.replace(/^Key/, ""));

// isForGame tells the game's keys from the browser's. Ebitengine would take them all.
function isForGame({ code, key, ctrlKey, metaKey, altKey }) {
  if (/^(F5|F11|F12|Browser.*|Media.*|AudioVolume.*)$/.test(code)) return false;
  if (/^(Control|Meta|Alt|Shift)/.test(code)) return true;
  const held = [ctrlKey && "Control", metaKey && "Meta", altKey && "Alt"].filter(Boolean);
  if (!held.length) return !/^F\d+$/.test(code) || ["F3", "F4"].includes(code) || isBound(code) || screenName() === "listen";
  if (screenName() === "build") return !altKey && /^[zysd]$/i.test(key);
  // A player who walks with Ctrl must not get the browser's Save for Ctrl+S.
  return screenName() === "play" && isBound(code) && held.every((modifier) => boundKeys.some((name) => name.startsWith(modifier)));
}

addEventListener("keydown", (event) => isForGame(event) || event.stopPropagation(), { capture: true });

// The hint to click is for a player with a mouse that the game could capture, and has not.
function followMouse() {
  let inHand = !matchMedia("(pointer: coarse)").matches;
  let clicked = false;
  let everCaptured = false;
  const on = (type, note) =>
    addEventListener(type, (event) => {
      note(event);
      show();
    }, { capture: true });
  const show = () => document.body.classList.toggle("mouse-free", inHand && !document.pointerLockElement && (everCaptured || !clicked));
  on("pointerdown", ({ pointerType }) => {
    inHand = pointerType === "mouse";
    clicked ||= inHand && screenName() === "play";
  });
  on("gamepadconnected", () => (inHand = false));
  on("pointerlockchange", () => (everCaptured = true));
  show();
}

// caughtAt is the page's address while the newest step in the history is the game's own.
let caughtAt = history.state?.inGame && location.href;

// catchBack adds a step to the history, so that Back pauses or leaves a menu. Only
// the player's next move adds another, so Back twice in a row always leaves the page.
function catchBack() {
  if (inFrame || caughtAt || [undefined, "title", "demo"].includes(screenName())) return;
  if (navigator.userActivation?.hasBeenActive === false) return; // Firefox would skip a step that the player had not touched
  history.pushState({ inGame: true }, "");
  caughtAt = location.href;
}

function followBack() {
  addEventListener("popstate", async ({ state }) => {
    const wentBack = caughtAt === location.href && !state?.inGame; // rather than to another fragment
    caughtAt = state?.inGame && location.href;
    if (wentBack && !(screenName() && (await lanternfall.back()))) history.back();
  });
  addEventListener("pointerup", catchBack);
  addEventListener("keydown", (event) => event.altKey || event.metaKey || catchBack());
}
