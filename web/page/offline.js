// Keeps a copy of the whole game in the browser's cache, from which worker.js serves it offline.
// The copy of the page is replaced last, so what starts offline is always one whole build.

const folder = new URL(".", location).href;
const cacheName = `lanternfall ${folder}`; // worker.js knows it too
const inFrame = window !== top;

// A site that embeds the game may move it with each upload, which would leave copies that nothing clears away.
const keepsCopy = !inFrame && "serviceWorker" in navigator && "caches" in window && location.protocol !== "file:";

// Each tab holds a lock that names its build, so that other tabs leave its files alone.
const lockName = `${cacheName} ${build}`;
if (keepsCopy) navigator.locks?.request(lockName, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});

// An installed game fills the screen, but so does a browser after F11.
const mayBeInstalled = () => matchMedia("(display-mode: standalone), (display-mode: fullscreen)").matches;

// keeping has a promise for each file that keepFile has been given.
const keeping = {};

// keepFile saves a second download of a file that the game has needed.
function keepFile(name, file) {
  const headers = name.endsWith(".js") ? { "Content-Type": "text/javascript" } : {};
  const keep = async (cache) => (await cache.match(addressOf(name))) ?? cache.put(addressOf(name), new Response(file, { headers }));
  if (keepsCopy) keeping[name] = caches.open(cacheName).then(keep).catch(() => {}); // copyBuild tries again, and reports
}

// keepForOffline promises whether the game has just become playable offline for the first time.
async function keepForOffline() {
  if (!keepsCopy) return false;
  const installed = new Promise((resolve) => (navigator.standalone ? resolve() : addEventListener("appinstalled", resolve)));
  installed.then(() => navigator.storage?.persist?.()); // Firefox, which would ask the player, never gets here
  if (navigator.connection?.saveData && !mayBeInstalled()) await installed;
  await sleep(2); // the first level is asked for in this time
  await navigator.serviceWorker.register("worker.js");
  for (;;) {
    try {
      return await copyBuild(await caches.open(cacheName));
    } catch (error) {
      if (error.name === "QuotaExceededError") {
        await caches.delete(cacheName); // the saves need the room more
        throw error;
      }
      console.warn("The offline copy is not finished:", error);
      await new Promise((resolve) => addEventListener("online", resolve, { once: true }));
    }
  }
}

async function copyBuild(cache) {
  const wanted = Object.keys(files);
  for (const name of wanted) {
    while (underWay.size) await sleep(0.5); // what the player is waiting for comes first
    await keeping[name];
    if (await cache.match(addressOf(name))) continue;
    const get = (how) => fetch(addressOf(name), { cache: how, integrity: integrityOf(name), priority: "low" });
    await cache.put(addressOf(name), await get("default").catch(() => get("reload")));
  }
  const page = await fetchPage();
  if (page.build !== build) return false;
  const isFirst = !(await cache.match(folder));
  await cache.put(folder, new Response(page.text, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  if (!(await anotherBuildIsOpen())) {
    const current = [folder, ...wanted.map(addressOf)];
    for (const request of await cache.keys()) if (!current.includes(request.url)) await cache.delete(request);
  }
  return isFirst;
}

async function anotherBuildIsOpen() {
  const locks = (await navigator.locks?.query())?.held ?? [];
  return locks.some(({ name }) => name.startsWith(`${cacheName} `) && name !== lockName);
}
