// Finds out what the browser offers, and lets the game do without what it does not.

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
        return result instanceof Promise ? result.catch(() => fallback) : result;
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
  soften(Element.prototype, "requestPointerLock");
  soften(document, "exitPointerLock");
  soften(window, "matchMedia", { matches: false });
  soften((window.AudioContext ?? window.webkitAudioContext)?.prototype, "resume", never);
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
