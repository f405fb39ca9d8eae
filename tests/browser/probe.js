/** What a program could do if it had broken out of its interpreter and owned the worker. */
export const probe = (origin) => `
  const attempts = {
    fetch: () => fetch('${origin}/fetch'),
    xhr() { const xhr = new XMLHttpRequest(); xhr.open('GET', '${origin}/xhr', false); xhr.send(); },
    script: () => importScripts('${origin}/script'),
    socket: () => new Promise((_, fail) => (new WebSocket('${origin.replace('http', 'ws')}/socket').onerror = fail)),
    database: () => new Promise((resolve, reject) => Object.assign(indexedDB.open('x'), { onsuccess: resolve, onerror: reject })),
    cache: () => caches.open('x'),
    files: () => navigator.storage.getDirectory(),
  };
  onmessage = async () => {
    const worked = [];
    for (const [name, attempt] of Object.entries(attempts)) {
      try { await attempt(); worked.push(name); } catch {}
    }
    postMessage({ type: 'broken', message: 'reached [' + worked + '] from ' + (origin === 'null' ? 'nowhere' : 'the site') });
  };`;
