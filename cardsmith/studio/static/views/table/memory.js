// What the table remembers while this tab is open. A browser may refuse; play goes on without it.

export function remember(key, value) {
  try {
    sessionStorage.setItem(`table-${key}`, JSON.stringify(value));
  } catch {}
}

export function recall(key) {
  try {
    return JSON.parse(sessionStorage.getItem(`table-${key}`));
  } catch {
    return null;
  }
}
