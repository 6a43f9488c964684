// Plain values. None is ever changed in place, so an earlier one stays whole.

/**
 * @param {any} data
 * @param {Path} path
 */
export function valueAt(data, path) {
  return path.reduce((inner, key) => inner?.[key], data);
}

/**
 * A copy with another value at one place. `undefined` takes the key away.
 * @param {any} data
 * @param {Path} path
 * @param {any} value
 * @returns {any}
 */
export function withValueAt(data, path, value) {
  if (path.length === 0) return value;
  const [key, ...rest] = path;
  const copy = { ...data, [key]: withValueAt(data?.[key], rest, value) };
  if (copy[key] === undefined) delete copy[key];
  return copy;
}

/**
 * The order of a mapping's keys does not count.
 * @param {any} first
 * @param {any} second
 * @returns {boolean}
 */
export function isSame(first, second) {
  if (first === second) return true;
  if (!first || !second || typeof first !== "object" || typeof second !== "object") return false;
  return Object.keys({ ...first, ...second }).every((key) => isSame(first[key], second[key]));
}

/** @param {any} value */
export function isMapping(value) {
  return Boolean(value) && typeof value === "object" && !Array.isArray(value);
}

/**
 * @param {Keys} keys
 * @param {(key: string) => boolean} isWanted
 * @returns {Keys}
 */
export function onlyKeys(keys, isWanted) {
  return Object.fromEntries(Object.entries(keys).filter(([key]) => isWanted(key)));
}

/**
 * @param {Path} path
 * @param {Path} start
 */
export function startsWith(path, start) {
  return start.every((key, index) => path[index] === key);
}

/** Not `randomUUID`, which a page on plain HTTP lacks. */
export function newId() {
  return `id-${crypto.getRandomValues(new BigUint64Array(1))[0].toString(36)}`;
}

/**
 * A party file may hold a number, a list or a mapping where a field holds text.
 * @param {any} value
 * @returns {string}
 */
export function asText(value) {
  if (Array.isArray(value)) return value.map(asText).join(", ");
  if (isMapping(value)) return asText(Object.entries(value).map((pair) => pair.map(asText).join("-")));
  return String(value ?? "");
}
