// Downloads the files of this page's build, and refuses those of any other.

const build = "@BUILD@";
// files has the size, the SHA-256 and the version of each file, by its path.
const files = JSON.parse(document.body.dataset.files);

// A version changes with the file's content, so a cache keeps what an update leaves alone.
const addressOf = (name) => new URL(`${name}?v=${files[name].version}`, location).href;
const integrityOf = (name) => `sha256-${files[name].hash}`;
const sleep = (seconds) => new Promise((wake) => setTimeout(wake, seconds * 1000));

// An UpdatedError means that the server has gone on to another build.
class UpdatedError extends Error {
  message = "The game has been updated.";
}

// underWay has the bytes received so far of each download.
const underWay = new Set();

// download returns a file's bytes, and tells report what share of all the downloads under way
// has arrived. It counts against the build's sizes, because a server that compresses gives others.
async function download(name, report) {
  const progress = { size: files[name].size, received: 0 };
  const sum = (field) => [...underWay].reduce((total, each) => total + each[field], 0);
  const tell = () => report(underWay.size ? Math.min(sum("received") / sum("size"), 1) : 1);
  const arrived = (received) => {
    progress.received = received;
    tell();
  };
  underWay.add(progress);
  try {
    for (let cache = "default", pauses = [0.5, 2]; ; cache = "reload") {
      try {
        return await downloadOnce(name, cache, arrived);
      } catch (error) {
        if (await serverHasMovedOn()) throw new UpdatedError();
        if (!pauses.length) throw error;
        await sleep(pauses.shift());
      }
    }
  } finally {
    underWay.delete(progress);
    tell();
  }
}

async function downloadOnce(name, cache, arrived) {
  const { signal, heard, end } = watchForStall();
  try {
    arrived(0);
    const response = await fetch(addressOf(name), { cache, signal });
    const file = await read(response, (received) => {
      heard();
      arrived(received);
    });
    end();
    const bytes = new Uint8Array(await file.arrayBuffer());
    if (!(await isIntact(name, file, bytes))) throw new Error(`${name} arrived damaged`);
    keepFile(name, file);
    return bytes;
  } finally {
    end();
  }
}

// watchForStall gives a signal that stops a download once nothing has been heard of it for long.
function watchForStall() {
  const stallSeconds = 30;
  const stopper = new AbortController();
  let timer;
  const end = () => clearTimeout(timer);
  const heard = () => {
    end();
    timer = setTimeout(() => stopper.abort(), stallSeconds * 1000);
  };
  heard();
  return { signal: stopper.signal, heard, end };
}

// read returns a response's body, and tells report how many bytes have arrived. If that throws, the download stops.
async function read(response, report) {
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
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
  return new Blob(chunks);
}

async function isIntact(name, file, bytes) {
  if (crypto.subtle) {
    return btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)))) === files[name].hash;
  }
  // Over plain HTTP, only fetch will work out a hash.
  const address = URL.createObjectURL(file);
  return fetch(address, { integrity: integrityOf(name) })
    .then(Boolean, () => false)
    .finally(() => URL.revokeObjectURL(address));
}

// fetchPage returns this page as the server has it now, and the build that it belongs to.
async function fetchPage() {
  const { signal, end } = watchForStall();
  const response = await fetch(location.pathname, { cache: "no-cache", signal }).finally(end);
  const text = await response.text();
  return { text, build: text.match(/data-build="?(\w+)/)?.[1] };
}

function serverHasMovedOn() {
  return fetchPage().then((page) => page.build && page.build !== build, () => false);
}

async function loadScript(name) {
  await download(name, () => {}); // which tries again, and leaves the right file in the caches
  await new Promise((resolve, reject) => {
    const onerror = () => reject(new Error(`${name} did not arrive`));
    document.head.append(Object.assign(document.createElement("script"), { integrity: integrityOf(name), src: addressOf(name), onload: resolve, onerror }));
  });
}
