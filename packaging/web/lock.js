// Lets one tab at a time use localStorage.
//
// A lock alone is not enough, as a tab's writes reach the other tabs some time later. So a tab that
// has written counts up a number in the storage, and holds a lock that is named after that number.
// The next tab waits until its own view of the storage shows the highest number that is held.
/* exported withStorageLock */

const COUNT = "quarterbox-writes";
// The storage may have been cleared, and then the number never comes.
const LONGEST_WAIT_MS = 500;
let releaseCount = () => {};
let awaitedCount = 0;

function storedCount() {
  try {
    return Number(localStorage.getItem(COUNT)) || 0;
  } catch {
    return 0;
  }
}

async function catchUp() {
  const { held = [] } = await navigator.locks.query();
  const counts = held.map(({ name }) => Number(name?.split(`${COUNT} `)[1]) || 0);
  const latest = Math.max(0, ...counts);
  const deadline = Date.now() + LONGEST_WAIT_MS;
  while (latest > awaitedCount && storedCount() < latest && Date.now() < deadline) {
    await new Promise((resolve) => {
      addEventListener("storage", resolve, { once: true });
      setTimeout(resolve, 20);
    });
  }
  awaitedCount = Math.max(awaitedCount, latest, storedCount());
}

async function announceWrite() {
  awaitedCount += 1;
  try {
    localStorage.setItem(COUNT, String(awaitedCount));
  } catch {
    return;
  }
  const releaseEarlier = releaseCount;
  await new Promise((granted) => {
    navigator.locks.request(`${COUNT} ${awaitedCount}`, { mode: "shared" }, () => {
      granted(undefined);
      return new Promise((release) => (releaseCount = () => release(undefined)));
    });
  });
  releaseEarlier();
}

/** @param {() => boolean} task It returns whether it wrote. */
async function withStorageLock(task) {
  let hasRun = false;
  try {
    await navigator.locks.request("quarterbox", async () => {
      await catchUp();
      hasRun = true;
      if (task()) await announceWrite();
    });
  } catch {
    // A page that came over plain HTTP has no locks, nor has one whose storage is blocked.
    await Promise.resolve();
    if (!hasRun) task();
  }
}
