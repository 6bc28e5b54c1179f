/** What one tab keeps while it is open, such as a filter. Losing it does no harm, so no failure is reported. */

/**
 * @param {string} name It is this page's own.
 * @param {string} [path] That of another page, to read what it kept.
 * @returns {{ load: () => any, save: (value: unknown) => void }} `load` gives null if nothing is kept.
 */
export const keptInTab = (name, path = location.pathname) => {
  const key = `rulebinder:${path}:${name}`;
  return {
    load() {
      try {
        return JSON.parse(sessionStorage.getItem(key) ?? "null");
      } catch {
        return null;
      }
    },
    save(value) {
      try {
        sessionStorage.setItem(key, JSON.stringify(value));
      } catch {
        // Storage is full or switched off.
      }
    },
  };
};
