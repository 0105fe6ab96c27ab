// Spares the game's canvas work that Ebitengine asks for and the game has no use for. It is dear on a phone, or with no graphics card.

// claimCanvas makes the canvas's context before Ebitengine does, since the first to ask chooses its buffers.
// They would otherwise have a depth, and four samples for each pixel.
function claimCanvas() {
  const gl = document.querySelector("canvas").getContext("webgl2", { antialias: false, depth: false });
  if (gl) skipClearing(gl);
}

// Ebitengine begins each frame by drawing a black rectangle over the canvas. The browser has cleared that already, and the game covers it.
function skipClearing(gl) {
  const { bindFramebuffer, drawElements } = gl;
  const rectangle = 6; // indices
  let onCanvas = true;
  let begun = false;
  gl.bindFramebuffer = (target, framebuffer) => {
    onCanvas = !framebuffer;
    bindFramebuffer.call(gl, target, framebuffer);
  };
  gl.drawElements = (mode, count, type, offset) => {
    if (onCanvas && !begun) {
      begun = true;
      queueMicrotask(() => (begun = false));
      if (count === rectangle) return;
    }
    drawElements.call(gl, mode, count, type, offset);
  };
}
