// Spares the game's canvas work that Ebitengine asks for and the game has no use for. It is dear on a phone, or with no graphics card.

// claimCanvas makes the canvas's context before Ebitengine does, since the first to ask chooses its buffers.
// They would otherwise have a depth, and four samples for each pixel.
function claimCanvas() {
  const gl = document.querySelector("canvas").getContext("webgl2", { antialias: false, depth: false });
  if (!gl) return;
  gl.flush = () => {}; // The browser does that as the frame ends. Any sooner, its graphics threads take the game's core.
  const copy = copier(gl);
  let picture = null;
  // The game calls this with a picture of the canvas's own size, which then lies under all that it draws in that frame.
  window.lanternfallShowPixels = (bytes, width, height) => (picture = { bytes, width, height });
  insteadOfClearing(gl, () => {
    if (picture) copy(picture);
    picture = null;
  });
}

// Ebitengine begins each frame by drawing a black rectangle over the canvas. The browser has cleared that already, and the game covers it.
function insteadOfClearing(gl, begin) {
  const { bindFramebuffer, drawElements } = gl;
  const rectangle = 6; // indices
  let onCanvas = true;
  let begun = false;
  gl.bindFramebuffer = (target, framebuffer) => {
    if (target !== gl.READ_FRAMEBUFFER) onCanvas = !framebuffer;
    bindFramebuffer.call(gl, target, framebuffer);
  };
  gl.drawElements = (mode, count, type, offset) => {
    const first = onCanvas && !begun;
    if (!first || count !== rectangle) drawElements.call(gl, mode, count, type, offset);
    if (!first) return;
    begun = true;
    queueMicrotask(() => (begun = false));
    begin();
  };
}

// copier returns a function that puts a picture on the canvas with no shader. It leaves bound what Ebitengine believes is.
function copier(gl) {
  const texture = gl.createTexture(), framebuffer = gl.createFramebuffer();
  let size;
  return ({ bytes, width, height }) => {
    const bound = gl.getParameter(gl.TEXTURE_BINDING_2D);
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, framebuffer);
    if (size !== (size = `${width}x${height}`)) {
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, null);
      gl.framebufferTexture2D(gl.READ_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
    }
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
    gl.clear(gl.COLOR_BUFFER_BIT); // Chromium puts off its own clearing until something is drawn, and does not count a copy.
    gl.blitFramebuffer(0, 0, width, height, 0, height, width, 0, gl.COLOR_BUFFER_BIT, gl.NEAREST); // WebGL's rows run upward.
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
    gl.bindTexture(gl.TEXTURE_2D, bound);
  };
}
